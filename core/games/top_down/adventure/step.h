#pragma once

#include "core/games/top_down/adventure/blob.h"
#include "core/games/top_down/controls.h"

namespace tw::top_down {

enum class Weapon : quint8 { Boomerang, Sword };

struct Boomerang
{
    QPointF centre;
    Cell heading;
    int flown = 0;
    bool isReturning = false;
};

struct AdventureState : Progress
{
    static constexpr Tick strokeTicks = 18;

    Tick tick = 0;
    QPoint centre;
    Cell facing{0, 1};
    Buttons held;
    Weapon weapon = Weapon::Boomerang;
    Tick swordTicks = 0; ///< that are left of a stroke
    std::optional<Boomerang> boomerang;
    QList<int> flipped; ///< the switches that this stroke, or this leg of a throw, has hit
    QBitArray dead;
    std::optional<Cell> portal; ///< that the player has come out of, and still touches
    QList<Blob> blobs;
    Outcome outcome = Outcome::Playing;
    QPoint culprit; ///< once it is lost

    static AdventureState initial(const AdventureWorld &world, Cell start);

    bool isWeaponOut() const { return swordTicks > 0 || boomerang; }
    Hitbox hitboxOf(const AdventureWorld &world, const Monster &monster) const
    {
        return {monster.outline, monster.behaviour->centreOf(world, *this, monster)};
    }
};

/// Plays one tick.
Events step(const AdventureWorld &world, AdventureState &state, Input input);

} // namespace tw::top_down
