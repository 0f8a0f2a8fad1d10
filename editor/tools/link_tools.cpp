#include "editor/tools/link_tools.h"

#include "editor/tools/hit_test.h"

#include <QLineF>

namespace tw {
namespace {

qreal distanceTo(Link link, QPointF point)
{
    const QList<QPointF> curve = link.curve();
    qreal least = std::numeric_limits<qreal>::infinity();
    for (qsizetype index = 1; index < curve.size(); ++index)
        least = std::min(least, distanceToSegment(QLineF(curve[index - 1], curve[index]), point));
    return least;
}

} // namespace

std::optional<Link> WireTool::linkNear(const Pointer &pointer) const
{
    const QList<Link> &links = m_analyzer.analysis().overlay.links;
    const auto nearest =
        std::ranges::min_element(links, {}, [&](Link link) { return distanceTo(link, pointer.position); });
    const bool isNear =
        nearest != links.end() && distanceTo(*nearest, pointer.position) <= std::max(pointer.tolerance, 0.1);
    return isNear ? std::optional(*nearest) : std::nullopt;
}

void WireTool::release(const Pointer &pointer)
{
    if (pointer.cell() == m_from)
        return m_toolContext.selectLink(linkNear(pointer));
    m_toolContext.document().apply(plan({m_from, pointer.cell()}), tr("Wire"));
    m_toolContext.setCursor(m_toolContext.map().headerFeatures().links->owner == Links::Owner::Target ? pointer.cell()
                                                                                                      : m_from);
}

Preview WireTool::hoverPreview(const Pointer &pointer)
{
    const std::optional<Link> link = linkNear(pointer);
    if (link && link == m_toolContext.selectedLink())
        return {.hint = tr("Press Delete to remove this wire")};
    return {.marks = {outlineOf(rectOf(pointer.cell()), Mark::Shape::Phantom)}, .link = link};
}

Preview WireTool::dragPreview(const Pointer &pointer)
{
    const Link link{m_from, pointer.cell()};
    if (link.from == link.to)
        return {};
    const Result<Edit> edit = plan(link);
    return {.marks = {outlineOf(rectOf(link.to), edit ? Mark::Shape::Outline : Mark::Shape::Phantom)},
            .link = link,
            .hint = edit ? QString() : edit.failure().toString()};
}

void PathTool::press(const Pointer &pointer)
{
    m_from = m_reached = pointer.cell();
    m_refusal.clear();
}

void PathTool::drag(const Pointer &pointer)
{
    if (std::exchange(m_reached, pointer.cell()) == pointer.cell())
        return;
    Document &document = m_toolContext.document();
    const Map &base = document.committed();
    const Result<Edit> edit = base.game->paths->set(base, m_from, m_reached);
    m_refusal = edit ? QString() : edit.failure().toString();
    if (edit)
        document.stageOn(base, *edit);
}

void PathTool::release(const Pointer &)
{
    m_toolContext.document().commit(tr("Path"));
}

Preview PathTool::hoverPreview(const Pointer &pointer)
{
    constexpr int largePlatform = 12;
    const Map &map = m_toolContext.map();
    const bool isSameBlock = m_blockText == map.level.text
        && std::ranges::any_of(std::as_const(m_block),
                               [&](const Span &span) { return span.rect().contains(pointer.cell().toPoint()); });
    if (!isSameBlock) {
        std::vector<Cell> cells = map.game->paths->blockAt(map, pointer.cell());
        std::sort(cells.begin(), cells.end());
        Edit block;
        for (const Cell cell : cells)
            block.paint(cell, emptyTile);
        m_block = block.spans;
        m_blockText = map.level.text;
    }
    CellRect bounds = rectOf(pointer.cell());
    int count = 0;
    for (const Span &span : std::as_const(m_block)) {
        bounds |= span.rect();
        count += span.length;
    }
    return {.marks = {outlineOf(bounds, Mark::Shape::Phantom)},
            .hint = count > largePlatform ? tr("All %1 of these joined tiles would move").arg(count) : QString(),
            .highlights = m_block};
}

} // namespace tw
