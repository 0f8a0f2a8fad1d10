#include "editor/settings/box_editor.h"

#include "core/settings/tile_reader.h"
#include "editor/render/icons.h"
#include "editor/render/sprites.h"

#include <QMouseEvent>
#include <QPainter>

namespace tw {

namespace {

constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;

QString describe(TileBox box)
{
    return tw::BoxEditor::tr("Box: %1 × %2 px, from (%3, %4)")
        .arg(box.right - box.left)
        .arg(box.top - box.bottom)
        .arg(box.left)
        .arg(box.bottom);
}

} // namespace

BoxEditor::BoxEditor(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("The box that touches and collides"));
    setToolTip(tr("Drag the sides of the box that touches and collides. The arrow keys move its right and top, and "
                  "with Shift its left and bottom."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setFixedSize(sizeHint());
}

void BoxEditor::display(const TileType &type, const TileTable &tiles)
{
    m_type = type;
    m_tiles = tiles;
    m_box = type.box;
    const QImage picture = renderTile(type.tile, tiles, TileBox::cellSide);
    const int overhang = std::max({8, -m_box.left, -m_box.bottom, m_box.right - TileBox::cellSide,
                                   m_box.top - TileBox::cellSide, -picture.offset().x(), -picture.offset().y()});
    m_cellSize = (width() - 30) * TileBox::cellSide / (TileBox::cellSide + 2 * overhang);
    setAccessibleDescription(describe(m_box));
    update();
}

QPointF BoxEditor::toWidget(QPointF pixels) const
{
    const QPointF fromCentre = pixels / TileBox::cellSide - QPointF(0.5, 0.5);
    return QPointF(width(), width()) / 2 + QPointF(fromCentre.x(), -fromCentre.y()) * m_cellSize;
}

QRectF BoxEditor::shownBox() const
{
    return {toWidget(QPoint(m_box.left, m_box.top)), toWidget(QPoint(m_box.right, m_box.bottom))};
}

Qt::Edges BoxEditor::edgesAt(QPointF point) const
{
    constexpr qreal grip = 7;
    const QRectF box = shownBox();
    if (!box.adjusted(-grip, -grip, grip, grip).contains(point))
        return {};
    const bool isLeft = point.x() < std::min(box.left() + grip, box.center().x());
    const bool isTop = point.y() < std::min(box.top() + grip, box.center().y());
    const Qt::Edges edges = Qt::Edges()
                                .setFlag(Qt::LeftEdge, isLeft)
                                .setFlag(Qt::RightEdge, !isLeft && point.x() > box.right() - grip)
                                .setFlag(Qt::TopEdge, isTop)
                                .setFlag(Qt::BottomEdge, !isTop && point.y() > box.bottom() - grip);
    return edges ? edges : allEdges;
}

/// `by` is in the game's pixels, with y upwards.
TileBox BoxEditor::moved(Qt::Edges edges, QPoint by) const
{
    constexpr int least = -TileBox::greatestOverhang;
    constexpr int most = TileBox::cellSide + TileBox::greatestOverhang;
    TileBox box = m_type.box;
    if (edges == allEdges) {
        by = {std::clamp(by.x(), least - box.left, most - box.right),
              std::clamp(by.y(), least - box.bottom, most - box.top)};
        return {box.left + by.x(), box.bottom + by.y(), box.right + by.x(), box.top + by.y()};
    }
    const int side = smallestBoxSide(m_type);
    if (edges.testFlag(Qt::LeftEdge))
        box.left = std::clamp(box.left + by.x(), least, box.right - side);
    if (edges.testFlag(Qt::RightEdge))
        box.right = std::clamp(box.right + by.x(), box.left + side, most);
    if (edges.testFlag(Qt::BottomEdge))
        box.bottom = std::clamp(box.bottom + by.y(), least, box.top - side);
    if (edges.testFlag(Qt::TopEdge))
        box.top = std::clamp(box.top + by.y(), box.bottom + side, most);
    return box;
}

void BoxEditor::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRect square(0, 0, width(), width());
    painter.drawText(rect().adjusted(0, width(), 0, 0), Qt::AlignCenter, describe(m_box));
    painter.setClipRect(square);
    painter.fillRect(square, QColor(m_tiles.background(isDark(palette()))));

    const QPointF cellCorner = toWidget({0, TileBox::cellSide});
    const bool showsPlayer = m_type.behaviour && m_type.is(Behaviour::Role::Start) && !m_type.look.picture;
    const QImage picture =
        showsPlayer ? renderSprite("hero", m_cellSize) : renderTile(m_type.tile, m_tiles, m_cellSize);
    painter.drawImage(cellCorner + picture.offset(), picture);
    painter.setPen(QPen(Qt::gray, 1, Qt::DashLine));
    painter.drawRect(QRectF(cellCorner, QSizeF(m_cellSize, m_cellSize)));

    const QRectF box = shownBox();
    painter.setPen(QPen(palette().color(QPalette::Highlight), hasFocus() ? 3 : 2));
    painter.drawRect(box);
    painter.setBrush(Qt::white);
    for (const QPointF handle : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()})
        painter.drawRect(QRectF(handle - QPointF(3, 3), QSizeF(6, 6)));
}

void BoxEditor::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = event->position();
    m_dragged = edgesAt(m_pressedAt);
}

void BoxEditor::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_dragged)
        return setCursor(cursorFor(edgesAt(event->position())));
    const QPointF by = (event->position() - m_pressedAt) * TileBox::cellSide / m_cellSize;
    m_box = moved(m_dragged, {qRound(by.x()), qRound(-by.y())});
    update();
}

void BoxEditor::mouseReleaseEvent(QMouseEvent *)
{
    if (std::exchange(m_dragged, {}) && m_box != m_type.box)
        emit edited(m_box);
}

void BoxEditor::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    if (!steps.contains(event->key()))
        return QWidget::keyPressEvent(event);
    const bool hasShift = event->modifiers().testFlag(Qt::ShiftModifier);
    emit edited(moved(hasShift ? Qt::LeftEdge | Qt::BottomEdge : Qt::RightEdge | Qt::TopEdge, steps[event->key()]));
}

} // namespace tw
