#include "editor/settings/shape_editor.h"

#include "core/settings/tile_reader.h"
#include "editor/render/icons.h"
#include "editor/render/sprites.h"
#include "editor/tools/hit_test.h"

#include <QMouseEvent>
#include <QPainter>

namespace tw {
namespace {

constexpr qreal gripRadius = 7;

Qt::CursorShape cursorOf(const QList<Point> &grip)
{
    if (grip.size() != 2)
        return grip.isEmpty() ? Qt::ArrowCursor : Qt::SizeAllCursor;
    const Point side = grip.first() - grip.last();
    return std::abs(side.x) >= std::abs(side.y) ? Qt::SizeVerCursor : Qt::SizeHorCursor;
}

} // namespace

ShapeEditor::ShapeEditor(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("The shape that touches and collides"));
    setToolTip(tr("Drag the corners or the sides of the shape that touches and collides.\n"
                  "Double-click a side to add a corner, or a corner to remove it.\n"
                  "Space chooses a corner, and the arrow keys move it."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setFixedSize(sizeHint());
}

void ShapeEditor::display(const TileType &type, const TileTable &tiles)
{
    if (type.tile != m_type.tile || !m_chosenCorner || !type.shape.corners().contains(*m_chosenCorner))
        m_chosenCorner.reset();
    m_type = type;
    m_tiles = tiles;
    m_shape = type.shape;

    const QPoint picture = renderTile(type.tile, tiles, TileBox::cellSide).offset();
    const Box &box = m_shape.bounds();
    const int overhang = std::max({px(8), -box.left, -box.bottom, std::max(box.right, box.top) - px(TileBox::cellSide),
                                   px(-picture.x()), px(-picture.y())})
        / px(1);
    m_cellSize = (width() - 30) * TileBox::cellSide / (TileBox::cellSide + 2 * overhang);
    setAccessibleDescription(caption());
    update();
}

QString ShapeEditor::caption() const
{
    if (m_chosenCorner)
        return tr("Corner at (%L1, %L2)").arg(m_chosenCorner->toPixels().x()).arg(m_chosenCorner->toPixels().y());
    const Box &box = m_shape.bounds();
    const QPointF size = Point{box.width(), box.height()}.toPixels();
    const QPointF corner = Point{box.left, box.bottom}.toPixels();
    return tr("%L1 × %L2 px, from (%L3, %L4)").arg(size.x()).arg(size.y()).arg(corner.x()).arg(corner.y());
}

QPointF ShapeEditor::toWidget(QPointF pixels) const
{
    const QPointF fromCentre = pixels / TileBox::cellSide - QPointF(0.5, 0.5);
    return QPointF(width(), width()) / 2 + QPointF(fromCentre.x(), -fromCentre.y()) * m_cellSize;
}

/// To the nearest pixel of the game.
Point ShapeEditor::toShape(QPointF point) const
{
    const QPointF pixels = (point - toWidget({})) * TileBox::cellSide / m_cellSize;
    return Point::fromPixels({pixels.x(), -pixels.y()});
}

QPolygonF ShapeEditor::shownOutline() const
{
    QPolygonF outline;
    for (const Point corner : m_shape.corners())
        outline.append(toWidget(corner.toPixels()));
    return outline;
}

ShapeEditor::Grip ShapeEditor::gripAt(QPointF point) const
{
    const QList<Point> &corners = m_shape.corners();
    const QPolygonF outline = shownOutline();
    const auto distance = [point](QPointF corner) { return QLineF(corner, point).length(); };
    if (const auto nearest = std::ranges::min_element(outline, {}, distance); distance(*nearest) <= gripRadius)
        return {corners[nearest - outline.begin()]};
    for (qsizetype index = 0; index < outline.size(); ++index) {
        const qsizetype next = (index + 1) % outline.size();
        if (distanceToSegment({outline[index], outline[next]}, point) <= gripRadius)
            return {corners[index], corners[next]};
    }
    return outline.containsPoint(point, Qt::OddEvenFill) ? corners : Grip();
}

void ShapeEditor::propose(const QList<Point> &points)
{
    if (const std::optional<Shape> shape = Shape::around(points); shape && isAllowedShape(m_type, *shape))
        m_shape = *shape;
    update();
}

void ShapeEditor::move(const Grip &grip, Point by)
{
    QList<Point> points = m_type.shape.corners();
    for (Point &point : points)
        point = grip.contains(point) ? point + by : point;
    m_chosenCorner = grip.size() == 1 ? std::optional(grip.first() + by) : std::nullopt;
    propose(points);
}

void ShapeEditor::removeCorner(Point corner)
{
    QList<Point> points = m_shape.corners();
    points.removeOne(corner);
    m_chosenCorner.reset();
    propose(points);
}

void ShapeEditor::commit()
{
    if (m_chosenCorner && !m_shape.corners().contains(*m_chosenCorner))
        m_chosenCorner.reset();
    update();
    if (m_shape != m_type.shape)
        emit edited(Shape(m_shape));
}

void ShapeEditor::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRect square(0, 0, width(), width());
    painter.drawText(rect().adjusted(0, width(), 0, 0), Qt::AlignCenter, caption());
    painter.setClipRect(square);
    painter.fillRect(square, QColor(m_tiles.background(isDark(palette()))));
    if (!m_type.behaviour)
        return;

    // A wall is drawn cut to its shape, so it follows the drag.
    TileType shown = m_type;
    if (m_shape != m_type.shape && !m_type.look.picture)
        giveShape(shown, m_shape);
    const QPointF cellCorner = toWidget({0, TileBox::cellSide});
    const bool showsPlayer = shown.is(Behaviour::Role::Start) && !shown.look.picture;
    const QImage picture =
        showsPlayer ? renderSprite("hero", m_cellSize) : renderTile(shown.tile, {{shown}}, m_cellSize);
    painter.drawImage(cellCorner + picture.offset(), picture);
    painter.setPen(QPen(Qt::gray, 1, Qt::DashLine));
    painter.drawRect(QRectF(cellCorner, QSizeF(m_cellSize, m_cellSize)));

    const QColor accent = palette().color(QPalette::Highlight);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(accent, hasFocus() ? 3 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(shownOutline());
    painter.setPen(QPen(accent, 2));
    for (const Point corner : m_shape.corners()) {
        painter.setBrush(corner == m_chosenCorner ? accent : QColor(Qt::white));
        painter.drawEllipse(toWidget(corner.toPixels()), 4, 4);
    }
}

void ShapeEditor::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->position();
    m_dragged = event->button() == Qt::LeftButton ? gripAt(m_pressedAt) : Grip();
    m_chosenCorner = m_dragged.size() == 1 ? std::optional(m_dragged.first()) : std::nullopt;
    update();
}

void ShapeEditor::mouseMoveEvent(QMouseEvent *event)
{
    if (m_dragged.isEmpty())
        return setCursor(cursorOf(gripAt(event->position())));

    Point by = toShape(event->position()) - (m_dragged.size() == 1 ? m_dragged.first() : toShape(m_pressedAt));
    if (const Qt::CursorShape way = cursorOf(m_dragged); way != Qt::SizeAllCursor)
        (way == Qt::SizeVerCursor ? by.x : by.y) = 0;
    const bool hasLeft = QLineF(m_pressedAt, event->position()).length() >= 2 || m_shape != m_type.shape;
    if (hasLeft)
        move(m_dragged, by);
}

void ShapeEditor::mouseReleaseEvent(QMouseEvent *)
{
    m_dragged.clear();
    commit();
}

/// A corner is added just outside its side, since one on it would be no corner.
void ShapeEditor::mouseDoubleClickEvent(QMouseEvent *event)
{
    const Grip grip = gripAt(event->position());
    if (grip.size() == 1) {
        removeCorner(grip.first());
    } else if (grip.size() == 2) {
        const QLineF side(toWidget(grip.first().toPixels()), toWidget(grip.last().toPixels()));
        const QLineF inwards = side.normalVector().unitVector();
        m_chosenCorner = toShape(event->position() - (inwards.p2() - inwards.p1()) * (gripRadius + 3));
        propose(m_shape.corners() + QList{*m_chosenCorner});
    }
    commit();
}

void ShapeEditor::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, Point> steps{{Qt::Key_Left, {px(-1), 0}},
                                         {Qt::Key_Right, {px(1), 0}},
                                         {Qt::Key_Up, {0, px(1)}},
                                         {Qt::Key_Down, {0, px(-1)}}};
    const QList<Point> corners = m_shape.corners();
    if (event->key() == Qt::Key_Space) {
        const qsizetype next = m_chosenCorner ? corners.indexOf(*m_chosenCorner) + 1 : 0;
        m_chosenCorner = next < corners.size() ? std::optional(corners[next]) : std::nullopt;
    } else if (event->key() == Qt::Key_Delete && m_chosenCorner) {
        removeCorner(*m_chosenCorner);
    } else if (steps.contains(event->key())) {
        const Point step = steps[event->key()];
        const Axis axis = step.x != 0 ? Axis::Horizontal : Axis::Vertical;
        const Box side = m_shape.flatSide(headingOf(axis, event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1));
        move(m_chosenCorner ? Grip{*m_chosenCorner} : Grip{{side.left, side.bottom}, {side.right, side.top}}, step);
    } else {
        return QWidget::keyPressEvent(event);
    }
    commit();
    setAccessibleDescription(caption());
}

} // namespace tw
