#include "editor/canvas/map_item.h"

#include "editor/render/icons.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>
#include <QWidget>

namespace tw {
namespace {

constexpr QRgb trailColour = 0xd6338a;
constexpr QRgb trapColour = 0x9c36b5;
constexpr QRgb tightColour = 0xd9480f;
constexpr QRgb proposalColour = 0x1971c2;

} // namespace

MapItem::MapItem(EditorContext &context) : m_context(context)
{
    setFlag(ItemUsesExtendedStyleOption);
    refreshTiles();
}

void MapItem::refreshTiles()
{
    if (m_tiles.setMap(m_context.map()))
        update();
}

QRectF MapItem::boundingRect() const
{
    // Previews and trails reach beyond the map, whatever its size.
    return QRectF(-limits::side, -limits::side, 3 * limits::side, 3 * limits::side);
}

void MapItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget)
{
    const qreal scale = widget->devicePixelRatioF();
    const QTransform toDevice = painter->worldTransform() * QTransform::fromScale(scale, scale);
    const Projection projection{Projection::crisp(toDevice.m11() + 1e-6), toDevice.map(QPointF()).toPoint()};
    const QRect exposed = toDevice.mapRect(option->exposedRect).toAlignedRect();
    painter->setWorldTransform(QTransform::fromScale(1 / scale, 1 / scale));
    const CellRect cells = projection.cellsIn(exposed);
    Frame frame{*painter, projection, scale, cells, widget->palette(), {*painter, projection, scale, cells}};

    const Grid &grid = m_context.map().grid();
    if (const QRect area = frame.deviceRect(grid.bounds()) & exposed; !area.isEmpty() && !grid.size().isEmpty()) {
        const TileTable &tiles = m_tiles.tiles();
        const TilePainter::Backdrop backdrop{tiles.background(isDark(frame.palette)),
                                             m_extras.layers.testFlag(Layer::GridLines)};
        painter->drawImage(area.topLeft(), m_tiles.opaque(grid, projection, area, backdrop));
    }
    const std::optional<Solution> &solution = m_context.analyzer().solution();
    if (m_extras.layers.testFlag(Layer::Reach) || (solution && solution->blockedAt))
        paintReach(frame);
    paintGuides(frame);
    paintTrail(frame);
    paintFindings(frame);
    paintProposal(frame);
    paintProblems(frame);
    paintSelection(frame);
    paintPreview(frame);
    frame.marks.paintLabels();
}

void MapItem::paintReach(Frame &frame) const
{
    const std::optional<Solution> &solution = m_context.analyzer().solution();
    const CellRect cells = solution ? frame.cells & solution->reach.bounds() : CellRect();
    // Unasked, it is only a hint behind the mark of where the player is stuck.
    const QColor tint(40, 200, 110, m_extras.layers.testFlag(Layer::Reach) ? 80 : 50);
    const int stride = std::max(int(1 / frame.projection.cellSize), 1);
    for (int row = cells.top(); row <= cells.bottom(); row += stride) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const int first = column;
            while (column <= cells.right() && solution->reach.at({column, row}) != emptyTile)
                ++column;
            if (column > first)
                frame.painter.fillRect(frame.deviceRect({first, row, column - first, 1}), tint);
        }
    }
}

void MapItem::paintGuides(Frame &frame) const
{
    const ToolContext &toolContext = m_context.toolContext();
    const QRectF map(toolContext.map().grid().bounds());
    if (toolContext.mirrors().testFlag(Qt::Horizontal))
        frame.marks.paint(
            {Mark::Shape::Phantom, {map.center().x(), 0}, {map.center().x(), map.bottom()}, warningColour});
    if (toolContext.mirrors().testFlag(Qt::Vertical))
        frame.marks.paint(
            {Mark::Shape::Phantom, {0, map.center().y()}, {map.right(), map.center().y()}, warningColour});

    const Overlay &overlay = m_context.analyzer().analysis().overlay;
    if (!m_extras.layers.testFlag(Layer::Guides))
        return;
    constexpr qreal quiet = 0.45;
    for (const Mark &mark :
         frame.projection.cellSize >= 2 * Projection::smallestSprite ? overlay.marks : QList<Mark>()) {
        frame.painter.setOpacity(mark.isPointedAt(m_extras.pointed) || !mark.label.isEmpty() ? 1 : quiet);
        frame.marks.paint(mark);
    }
    for (const Link link : overlay.links) {
        frame.painter.setOpacity(
            link.isPointedAt(m_extras.pointed) || m_context.toolbox().current() == ToolKind::Wire ? 1 : quiet);
        frame.marks.paintLink(link, false);
    }
    frame.painter.setOpacity(1);
    frame.marks.paint(m_extras.effects);
    if (const std::optional<Link> selected = toolContext.selectedLink(); selected && overlay.links.contains(*selected))
        frame.marks.paintLink(*selected, true);
}

void MapItem::paintTrail(Frame &frame) const
{
    for (const QList<QPointF> &arc : m_extras.jumpArcs)
        frame.marks.paintPath(arc, frame.palette.color(QPalette::Highlight));
    if (!m_extras.layers.testFlag(Layer::Trail))
        return;
    for (const QList<QPointF> &life : m_context.trail().lives)
        frame.marks.paintPath(life, QColor(trailColour), Qt::DotLine);
    for (const QPointF death : m_context.trail().deaths)
        frame.marks.paintCross(death, QColor(trailColour));
}

void MapItem::paintFindings(Frame &frame) const
{
    const std::optional<Solution> &solution = m_context.analyzer().solution();
    if (!solution)
        return;
    for (qsizetype index = 0; index < solution->traps.size(); ++index) {
        const Cell first = solution->traps[index];
        while (solution->traps.value(index + 1) == solution->traps[index] + Cell{1, 0})
            ++index;
        const QRectF floor(rectBetween(first, solution->traps[index]));
        frame.marks.paint(
            Mark{Mark::Shape::Area, floor.topLeft(), floor.bottomRight(), trapColour, Message::tr("Trap").toString()});
    }
    if (solution->blockedAt && m_context.proposal().isEmpty())
        paintCallout(frame, *solution->blockedAt, Message::tr("The player gets as far as here"), errorColour);
    if (const std::optional<Margin> &margin = solution->margin; margin && !margin->isRoomy())
        paintCallout(frame, *margin->tightest, Message::tr("Tight: %1 px").arg(margin->pixels), tightColour);
}

/// It points to the middle of the map, so that it is not cut off at the side.
void MapItem::paintCallout(Frame &frame, Cell cell, const Message &text, QRgb colour) const
{
    const bool isOnTheRight = 2 * cell.column > m_context.map().grid().width();
    frame.marks.paintCallout(rectOf(cell), text.toString(), colour, isOnTheRight ? Qt::LeftEdge : Qt::RightEdge);
}

void MapItem::paintProposal(Frame &frame)
{
    for (const Span &change : m_context.proposal()) {
        const bool erases = change.tile == emptyTile;
        if (erases)
            frame.painter.fillRect(frame.deviceRect(change.rect()), QColor(255, 255, 255, 170));
        else if (frame.projection.showsSprites())
            m_tiles.paintActor(frame.painter, {centreOf(change.first), change.tile}, frame.projection);
        if (erases)
            paintCallout(frame, change.first, Message::tr("Erase"), errorColour);
        else
            paintCallout(frame, change.first, Message::tr("Add"), proposalColour);
    }
}

void MapItem::paintProblems(Frame &frame)
{
    for (const Diagnostic &diagnostic : m_context.analyzer().analysis().diagnostics) {
        if (diagnostic.place.cell)
            paintProblem(frame, *diagnostic.place.cell, diagnostic.code.severity);
    }
    if (!frame.projection.showsSprites())
        return;
    for (const Cell cell : m_context.analyzer().unreachable())
        frame.marks.paintCross(centreOf(cell), QColor(errorColour));
}

void MapItem::paintProblem(Frame &frame, Cell cell, Severity severity)
{
    if (!frame.cells.adjusted(-1, -1, 1, 1).contains(cell.toPoint()))
        return;
    const QColor colour(severity == Severity::Error ? errorColour : warningColour);
    const QRect box = frame.deviceRect(rectOf(cell));
    frame.painter.setPen(QPen(colour, 2 * frame.scale, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    frame.painter.setBrush(Qt::NoBrush);
    frame.painter.drawRect(box);
    if (const int badge = std::min(box.width() / 2, qRound(18 * frame.scale)); badge >= 8)
        frame.painter.drawPixmap(QRect(box.right() - badge, box.top() + 1, badge, badge),
                                 iconOf(severity).pixmap(badge));
}

void MapItem::paintSelection(Frame &frame) const
{
    constexpr int mostOutlinedRects = 400;
    const QRegion visible = m_context.toolContext().selection().cells() & frame.cells.adjusted(-1, -1, 1, 1);
    QColor tint = frame.palette.color(QPalette::Highlight);
    tint.setAlpha(70);
    QPainterPath outline;
    for (const QRect &rect : visible) {
        frame.painter.fillRect(frame.deviceRect(rect), tint);
        if (visible.rectCount() <= mostOutlinedRects)
            outline.addRect(frame.deviceRect(rect));
    }
    outline = outline.simplified();
    frame.painter.strokePath(outline, QPen(Qt::white, frame.scale));
    frame.painter.strokePath(outline, QPen(Qt::black, frame.scale, Qt::DashLine));
    if (m_extras.showsCursor)
        frame.marks.paint(Mark{Mark::Shape::Outline, m_context.toolContext().cursor().toPoint(),
                               m_context.toolContext().cursor().toPoint() + QPoint(1, 1), 0x111111});
}

void MapItem::paintPreview(Frame &frame)
{
    constexpr int mostSprites = 1500;
    const Preview &preview = m_context.toolbox().preview();
    const CellRect visible = frame.cells & m_context.map().grid().bounds();
    const bool drawsSprites = frame.projection.showsSprites()
        && (preview.ghosts.size() == 1 || visible.width() * visible.height() <= mostSprites
            || preview.ghosts.size() < 100);
    frame.painter.setOpacity(0.6);
    for (const Span &span : preview.highlights)
        frame.painter.fillRect(frame.deviceRect(span.rect()), frame.palette.highlight());
    for (const Span &span : preview.ghosts) {
        const CellRect cells = span.rect() & visible;
        if (cells.isEmpty())
            continue;
        if (span.tile == emptyTile || !drawsSprites) {
            frame.painter.fillRect(frame.deviceRect(cells),
                                   span.tile == emptyTile ? QColor(255, 255, 255, 150)
                                                          : QColor(m_tiles.colourOf(span.tile)));
            continue;
        }
        for (int column = cells.left(); column <= cells.right(); ++column)
            m_tiles.paintActor(frame.painter, {centreOf({column, cells.top()}), span.tile}, frame.projection);
    }
    frame.painter.setOpacity(1);
    frame.marks.paint(preview.marks);
    if (preview.link)
        frame.marks.paintLink(*preview.link, true);
}

} // namespace tw
