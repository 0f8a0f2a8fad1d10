#pragma once

#include "core/level/edit.h"
#include "core/level/overlay.h"

namespace tw {

/// Where the mouse or the cell cursor is.
struct Pointer
{
    QPointF position; ///< in cells
    Qt::KeyboardModifiers modifiers{};
    qreal tolerance = 0; ///< how near, in cells, counts as being on a line

    Cell cell() const { return {int(std::floor(position.x())), int(std::floor(position.y()))}; }
};

/// What a tool is about to do, for the canvas to show. Work already under way is staged instead.
struct Preview
{
    QList<Span> ghosts{};
    QList<Mark> marks{};
    std::optional<Link> link{};
    QString hint{};           ///< shown beside the pointer
    QList<Span> highlights{}; ///< cells that it would act on
};

/// Turns a gesture into edits. It knows no widget and no game.
///
/// A gesture is a press, any number of drags, and then a release or a cancel.
class Tool
{
public:
    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    virtual void press(const Pointer &pointer) = 0;
    virtual void drag(const Pointer &pointer) = 0;
    virtual void release(const Pointer &pointer) = 0;
    /// The staged edit has been cancelled already.
    virtual void cancel() {}

    /// Of what a press here would do.
    virtual Preview hoverPreview(const Pointer &) { return {}; }
    /// Of the gesture under way.
    virtual Preview dragPreview(const Pointer &) { return {}; }
    /// Shown between gestures, wherever the pointer is.
    virtual QList<Mark> selectionMarks() const { return {}; }
};

inline Mark outlineOf(CellRect cells, Mark::Shape shape = Mark::Shape::Outline)
{
    return {shape, QRectF(cells).topLeft(), QRectF(cells).bottomRight()};
}

inline QString describeSize(QSize size)
{
    return QString("%1 × %2").arg(size.width()).arg(size.height());
}

inline QString describeCut(int tiles)
{
    return (tiles == 0 ? Message::tr("No tile will be cut off.")
                       : Message::tr("%n tile(s) will be cut off.", nullptr, tiles))
        .toString();
}

} // namespace tw
