#include "editor/tools/selection.h"

#include <QTransform>

namespace tw {

QRegion regionOf(const QList<Span> &spans)
{
    // QRegion wants bands of rows that have the same runs to be joined.
    QList<QRect> rects;
    qsizetype lastBand = 0;
    for (qsizetype next = 0; next < spans.size();) {
        const qsizetype band = rects.size();
        const int row = spans[next].first.row;
        for (; next < spans.size() && spans[next].first.row == row; ++next)
            rects.append({spans[next].first.column, row, spans[next].length, 1});
        const auto continues = [](const QRect &above, const QRect &rect) {
            return above.left() == rect.left() && above.right() == rect.right() && above.bottom() + 1 == rect.top();
        };
        if (std::equal(rects.begin() + lastBand, rects.begin() + band, rects.begin() + band, rects.end(), continues)) {
            rects.resize(band);
            std::for_each(rects.begin() + lastBand, rects.end(), [row](QRect &rect) { rect.setBottom(row); });
        } else {
            lastBand = band;
        }
    }
    QRegion region;
    region.setRects(rects.constData(), sizeOf(rects));
    return region;
}

QList<Span> spansOf(const QRegion &cells, Tile tile)
{
    QList<Span> spans;
    for (const QRect &rect : cells) {
        for (int row = rect.top(); row <= rect.bottom(); ++row)
            spans.append({{rect.left(), row}, rect.width(), tile});
    }
    return spans;
}

Clip clipOf(const Map &map, const QRegion &cells)
{
    Clip clip(map.grid(), spansOf(cells, emptyTile));
    const auto isCopied = [&](Cell cell) { return cells.contains(cell.toPoint()); };
    if (map.headerFeatures().upkeep && map.headerFeatures().upkeep->attachment)
        clip.setAttachment(
            map.headerFeatures().upkeep->attachment(map, isCopied, Cell::fromPoint(cells.boundingRect().topLeft())));
    return clip;
}

Clip flippedClip(const Map &map, const Clip &clip, Qt::Orientation orientation)
{
    const TileTable &tiles = map.tiles();
    return clip.flipped(orientation, [&](Tile tile, Qt::Orientation way) { return tiles.mirrored(tile, way); });
}

Selection::Selection(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, [this](const Map &before) {
        if (m_document.map().grid().size() != before.grid().size())
            select({});
    });
    connect(&document, &Document::stepped, this, [this] {
        const StepId step = m_document.latestStep();
        if (m_atStep.contains(step) && !isEmpty())
            setCells(m_atStep[step] & m_document.map().grid().bounds());
    });
}

void Selection::select(const QRegion &cells)
{
    m_lift.reset();
    m_atStep.clear();
    setCells(cells & m_document.map().grid().bounds());
}

void Selection::setCells(const QRegion &cells)
{
    if (std::exchange(m_cells, cells) != cells)
        emit changed();
}

Selection::Lift &Selection::lift(Transfer transfer)
{
    const Map &map = m_document.committed();
    if (!m_lift || m_lift->result != map.level.text || transfer == Transfer::Copy) {
        const QPoint corner = m_cells.boundingRect().topLeft();
        m_lift = {map,
                  clipOf(map, m_cells),
                  Cell::fromPoint(corner),
                  Cell::fromPoint(corner),
                  m_cells.translated(-corner),
                  transfer,
                  map.level.text};
    }
    m_atStep.insert(m_document.latestStep(), m_lift->shape.translated(m_lift->at.toPoint()));
    return *m_lift;
}

void Selection::stageAt(Cell corner)
{
    const Lift &piece = *m_lift;
    const QSize room = piece.base.grid().size() - piece.clip.size();
    corner = {std::clamp(corner.column, 0, room.width()), std::clamp(corner.row, 0, room.height())};
    if (m_document.stageOn(piece.base,
                           piece.transfer == Transfer::Move ? piece.clip.moved(piece.from, corner)
                                                            : piece.clip.pasted(corner)))
        setCells(piece.shape.translated(corner.toPoint()));
}

void Selection::stageShift(Cell offset, Transfer transfer)
{
    if (isEmpty())
        return;
    const bool isUnderWay = m_lift && m_cells != m_lift->shape.translated(m_lift->at.toPoint())
        && m_lift->result == m_document.committed().level.text;
    stageAt((isUnderWay ? *m_lift : lift(transfer)).at + offset);
}

void Selection::commitShift(const QString &name)
{
    if (!m_lift || isEmpty())
        return;
    m_lift->at = Cell::fromPoint(m_cells.boundingRect().topLeft());
    m_lift->result = m_document.map().level.text;
    m_document.commit(name);
    m_atStep.insert(m_document.latestStep(), m_cells);
}

void Selection::cancelShift()
{
    if (m_lift)
        setCells(m_lift->shape.translated(m_lift->at.toPoint()) & m_document.map().grid().bounds());
}

void Selection::nudge(Cell step)
{
    stageShift(step, Transfer::Move);
    commitShift(tr("Move"));
}

void Selection::flip(Qt::Orientation orientation)
{
    if (isEmpty())
        return;
    Lift &piece = lift(Transfer::Move);
    const QSize size = piece.clip.size();
    const bool isAcross = orientation == Qt::Horizontal;
    piece.clip = flippedClip(piece.base, piece.clip, orientation);
    QList<Span> spans = spansOf(piece.shape, emptyTile);
    for (Span &span : spans)
        span.first = isAcross ? Cell{size.width() - span.first.column - span.length, span.first.row}
                              : Cell{span.first.column, size.height() - 1 - span.first.row};
    std::sort(spans.begin(), spans.end(), [](const Span &a, const Span &b) { return a.first < b.first; });
    piece.shape = regionOf(spans);
    stageAt(piece.at);
    commitShift(tr("Flip"));
}

void Selection::erase(const QString &name)
{
    m_document.apply(Edit{spansOf(m_cells, emptyTile)}, name);
}

} // namespace tw
