#pragma once

#include "core/games/top_down/grid/grid_session.h"

namespace tw::top_down {

/// In the first person. The player moves freely, and takes a step of the grid game by crossing into a cell.
class WalkSession final : public GridPlay
{
public:
    WalkSession(const Map &map, const Start &start);

    std::unique_ptr<Session> clone() const override { return std::make_unique<WalkSession>(*this); }
    Events step(Input input) override;
    QPointF player() const override { return m_eye.place; }
    std::optional<Eye> eye() const override { return m_eye; }
    QList<HudItem> hudItems() const override { return GridPlay::hudItems().sliced(1); }

private:
    bool hasRoomAt(QPointF place) const;

    Eye m_eye;
};

} // namespace tw::top_down
