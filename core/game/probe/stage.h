#pragma once

#include "core/game/map.h"
#include "core/game/probe/host.h"

namespace tw::probe {

struct Sprite : SpriteState
{
    QPointF birthplace;
    LookId firstLook = 0;
    bool isKnown = false; ///< false for one that was gone before it could be reported

    bool isPresent() const { return isListed && isVisible; }
};

/// Every sprite of a running game, as the reports have described them.
class Stage
{
public:
    void update(const Report &report);

    /// By their ids.
    const QList<Sprite> &sprites() const { return m_sprites; }
    const Look &look(LookId id) const { return m_looks[id]; }

    /// From the sprite's centre.
    QList<QPointF> outlineOf(LookId look, qreal degrees = 0) const;

private:
    QList<Sprite> m_sprites;
    QList<Look> m_looks;
};

/// Where a map lies among the game's pixels.
struct Placement
{
    QPointF corner; ///< the bottom left
    qreal cellSide = usualCellSide;
    SpriteId player = 0;

    /// The one by which the solid sprites are the map's walls, and one of the movers began at its start. Nothing if the
    /// game is playing some other level.
    static std::optional<Placement> find(const Map &map, const Stage &stage, const QList<Mover> &movers);
};

} // namespace tw::probe
