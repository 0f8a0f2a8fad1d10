#pragma once

#include "core/games/top_down/adventure/hitbox.h"
#include "core/games/top_down/behaviour.h"

#include <QRect>

#include <span>

namespace tw::top_down {

class AdventureWorld;
class MonsterBehaviour;
struct AdventureState;

struct Monster
{
    Cell cell;
    const MonsterBehaviour *behaviour = nullptr;
    const Outline *outline = nullptr;
    Length speed = 0; ///< a tick
    int ordinal = 0;  ///< among those of its behaviour, in reading order
    Cell heading{};   ///< of one that patrols: its first
    int ahead = 0;    ///< how far it goes that way, and the other
    int behind = 0;
};

/// Touching a monster loses, and weapons kill it. A subclass says how it moves.
class MonsterBehaviour : public Behaviour
{
public:
    MonsterBehaviour(tw::Behaviour description, const char *secondFrame)
        : Behaviour(std::move(description), {.isActor = true, .isMonster = true}), m_secondFrame(secondFrame)
    {
    }

    const char *secondFrame() const { return m_secondFrame; }
    /// Its description's first parameter.
    const Parameter &speed() const { return *parameters.first(); }

    /// Works out what stays fixed for all of a level's monsters of this behaviour.
    virtual void place(const Board &, std::span<Monster>) const {}

    /// For one whose place does not follow from the tick: adds it to the state, and moves it by a tick.
    virtual void begin(const AdventureWorld &, AdventureState &, const Monster &) const {}
    virtual void update(const AdventureWorld &, AdventureState &, const Monster &) const {}

    virtual QPoint centreOf(const AdventureWorld &world, const AdventureState &state, const Monster &monster) const = 0;

    /// Around every place of its centre. Nothing for one that roams, and needs update().
    virtual std::optional<QRect> rangeOf(const Monster &) const { return std::nullopt; }

    /// The cell that it is heading for, if it chooses one.
    virtual std::optional<Cell> targetOf(const AdventureState &, const Monster &) const { return std::nullopt; }

    /// Whether it depends on the seed if it meets something whose centre is in that cell.
    virtual bool leavesToChance(const Monster &, Cell) const { return false; }

    /// Where it goes, for the editor.
    virtual Mark guide(const Monster &monster) const = 0;

private:
    const char *m_secondFrame;
};

namespace behaviours {

const MonsterBehaviour &spinner();
const MonsterBehaviour &bat();
const MonsterBehaviour &blob();

} // namespace behaviours

/// Of a spinner: 1 if it first goes up, and 0 if to the right.
extern const Parameter spinnerAxis;

} // namespace tw::top_down
