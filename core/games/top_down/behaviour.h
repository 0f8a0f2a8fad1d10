#pragma once

#include "core/game/interfaces/session.h"
#include "core/search/fingerprint.h"
#include "core/settings/tile_table.h"

#include <QBitArray>
#include <QSet>

/// The games that are seen from above, and what they share.
namespace tw::top_down {

class Board;

enum class Solidity : quint8 {
    None,
    Always,
    Changing, ///< see Behaviour::isSolid()
};

enum class Danger : quint8 {
    None,
    OnContact,
    NearMiddle, ///< the player may brush its edge
};

struct Traits
{
    Solidity solidity = Solidity::None;
    Danger danger = Danger::None;
    bool isActor = false;      ///< it changes in play, so it is no part of the scenery
    bool isMonster = false;    ///< it moves, and its game draws it
    bool takesHits = false;    ///< a thrown weapon turns back on it, though it is not solid
    bool isUnplayable = false; ///< no verdict may rely on what it does
    bool isSmall = false;      ///< it does not fill its cell, in a game that has pixels
    bool isTakenBySword = false;
};

/// What the player has done to a level's tiles.
struct Progress
{
    QBitArray taken{};      ///< by Board::coinNumber()
    QSet<QString> keys{};   ///< their groups
    QBitArray switchesOn{}; ///< in the order of Board::switches()
    QBitArray openGates{};  ///< by Board::gateNumber()
    int coinsLeft = 0;
    int score = 0;
    bool hasMetUnknownTile = false;

    /// Of all that opens a way: the keys and the switches.
    Fingerprint fingerprintOfWays() const { return Fingerprint().addBits(switchesOn).add(keys.size(), qHash(keys)); }
};

/// What a behaviour may read and change during a tick.
struct TickContext
{
    const Board &board;
    Progress &progress;
    Events &events;
};

/// What a kind of tile does in play, in any game seen from above. The game calls these for each tile of the kind.
class Behaviour : public tw::Behaviour
{
public:
    explicit Behaviour(tw::Behaviour description, Traits traits = {})
        : tw::Behaviour(std::move(description)), m_traits(traits)
    {
    }
    virtual ~Behaviour() = default;
    Q_DISABLE_COPY_MOVE(Behaviour)

    const Traits &traits() const { return m_traits; }
    bool is(const Behaviour &other) const { return this == &other; }

    /// The player is in contact with it.
    virtual void touch(TickContext &, Cell) const {}

    /// Whether touch() would gain the player anything.
    virtual bool isWanted(const Board &, const Progress &, Cell) const { return false; }

    /// Of a tile whose solidity is Changing.
    virtual bool isSolid(const Board &, const Progress &, Cell) const { return true; }

    /// The cell that stepping into it puts the player in.
    virtual Cell destination(const Board &, Cell cell) const { return cell; }

    /// Of an actor. Nothing once it has gone.
    virtual std::optional<TileVariant> appearance(const Board &, const Progress &, Cell) const
    {
        return TileVariant::Usual;
    }

private:
    Traits m_traits;
};

} // namespace tw::top_down
