#pragma once

#include "editor/tools/editor_context.h"

#include <QWidget>

class QGraphicsView;

namespace tw {

/// Numbers the columns or rows of a view in the game's coordinates, and marks the pointer's.
class Ruler final : public QWidget
{
public:
    Ruler(Qt::Orientation orientation, const EditorContext &context, QGraphicsView &view);

    int thickness() const;
    void setMarked(std::optional<Cell> cell);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Qt::Orientation m_orientation;
    const EditorContext &m_context;
    const QGraphicsView &m_view;
    std::optional<int> m_marked;
};

} // namespace tw
