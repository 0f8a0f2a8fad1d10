#include "editor/settings/jump_preview.h"

#include "core/game/game.h"
#include "editor/render/icons.h"
#include "editor/render/mark_painter.h"
#include "editor/render/sprites.h"

#include <QPainter>

namespace tw {

namespace {

/// From its take-off, and down to that level.
QPolygonF overLevelGround(const QList<QPointF> &arc)
{
    QPolygonF points{QPointF()};
    for (qsizetype tick = 1; tick < arc.size() && (tick == 1 || points.last().y() < 0); ++tick)
        points.append({arc[tick].x() - arc.first().x(), std::min(arc[tick].y() - arc.first().y(), 0.0)});
    return points;
}

} // namespace

JumpPreview::JumpPreview(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("The player's jump"));
    setMinimumSize(260, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void JumpPreview::display(const Map &sample)
{
    Map open = sample;
    open.level.grid = Grid(QSize(1, 1));
    const QList<QList<QPointF>> arcs = sample.game->guides->jumpArcs(open, {});
    m_tiles = sample.tiles();
    m_arc = overLevelGround(arcs.last());
    m_shortArc = arcs.size() > 2 ? overLevelGround(arcs[1]) : QPolygonF();

    const auto describe = [](const QString &sentence, const QPolygonF &arc) {
        const QSizeF extent = arc.boundingRect().size();
        return sentence.arg(extent.height(), 0, 'f', 2).arg(extent.width(), 0, 'f', 2);
    };
    QStringList sentences{describe(tr("A jump is %L1 cells high and %L2 cells long."), m_arc)};
    if (!m_shortArc.isEmpty())
        sentences.append(describe(tr("The shortest is %L1 high and %L2 long."), m_shortArc));
    setAccessibleDescription(sentences.join('\n'));
    update();
}

void JumpPreview::paintEvent(QPaintEvent *)
{
    const int captionHeight = (m_shortArc.isEmpty() ? 2 : 3) * fontMetrics().height();
    const QRect sky = rect().adjusted(0, 0, 0, -captionHeight);
    const QSizeF extent = m_arc.boundingRect().size();
    const int cell =
        std::clamp(int(std::min(sky.width() / (extent.width() + 2), sky.height() / (extent.height() + 2.2))), 2, 72);
    const Projection projection{qreal(cell), {cell, sky.bottom() + 1 - cell}};
    const CellRect cells = projection.cellsIn(sky);

    QPainter painter(this);
    painter.drawText(rect().adjusted(0, sky.height(), 0, 0), Qt::AlignCenter, accessibleDescription());
    painter.setClipRect(sky);
    painter.fillRect(sky, QColor(m_tiles.background(isDark(palette()))));
    const QImage ground = renderSwatch(m_tiles.rows.value(0).tile, m_tiles, cell);
    for (int column = cells.left(); column <= cells.right(); ++column) {
        const int x = projection.origin.x() + column * cell;
        painter.drawImage(x, projection.origin.y(), ground);
        painter.fillRect(x, 0, 1, projection.origin.y(), QColor(128, 128, 128, 70));
    }
    for (int row = cells.top(); row < 0; ++row)
        painter.fillRect(0, projection.origin.y() + row * cell, width(), 1, QColor(128, 128, 128, 70));

    const auto start = std::ranges::find_if(
        m_tiles.rows, [](const TileType &type) { return type.is(Behaviour::Role::Start) && type.look.picture; });
    const QImage player =
        start == m_tiles.rows.end() ? renderSprite("hero-jump", cell) : renderSwatch(start->tile, m_tiles, cell);
    const QPointF apex = std::ranges::min(m_arc, {}, &QPointF::y);
    MarkPainter marks(painter, projection, 1, cells);
    marks.paint(Mark{Mark::Shape::Tie, apex, {apex.x(), 0}, warningColour});
    marks.paintPath(m_shortArc, palette().color(QPalette::Highlight), Qt::DashLine);
    marks.paintPath(m_arc, palette().color(QPalette::Highlight));
    painter.drawImage(projection.toDevice(apex - QPointF(0.5, 1)), player);
}

} // namespace tw
