#include "core/game/probe/stage.h"

#include "core/game/checks/common_checks.h"

#include <QtMath>

namespace tw::probe {

namespace {

/// Of the numbers, to a hundredth.
std::optional<qreal> commonest(const QList<qreal> &numbers)
{
    QMap<int, int> counts;
    for (const qreal number : numbers)
        ++counts[qRound(number * 100)];
    const auto best = std::max_element(counts.cbegin(), counts.cend());
    return best == counts.cend() ? std::nullopt : std::optional(best.key() / 100.0);
}

/// The usual distance between neighbours in a row.
std::optional<qreal> spacingOf(QList<QPointF> centres)
{
    constexpr qreal smallestCell = 4;
    std::ranges::sort(centres, {}, [](QPointF centre) { return std::pair(centre.y(), centre.x()); });
    QList<qreal> gaps;
    for (qsizetype index = 1; index < centres.size(); ++index) {
        if (const QPointF gap = centres[index] - centres[index - 1]; qFuzzyIsNull(gap.y()) && gap.x() >= smallestCell)
            gaps.append(gap.x());
    }
    return commonest(gaps);
}

/// The point nearest to `point` on the lattice that most of the centres are on.
QPointF snappedToLattice(QPointF point, const QList<QPointF> &centres, qreal side)
{
    QList<qreal> across;
    QList<qreal> up;
    for (const QPointF centre : centres) {
        across.append(std::remainder(centre.x() - point.x() + 0.001, side) - 0.001);
        up.append(std::remainder(centre.y() - point.y() + 0.001, side) - 0.001);
    }
    return point + QPointF(commonest(across).value_or(0), commonest(up).value_or(0));
}

/// From 0 to 1. A solid sprite on a tile that is no wall of ours counts neither way.
qreal agreementOf(const Placement &placement, const Map &map, const QList<QPointF> &solids, qsizetype wallCount)
{
    QSet<Cell> matched;
    qsizetype strays = 0;
    for (const QPointF centre : solids) {
        const QPointF cells = (centre - placement.corner) / placement.cellSide;
        const Cell cell{qFloor(cells.x()), map.grid().height() - 1 - qFloor(cells.y())};
        const Behaviour *behaviour = map.tiles().behaviourOf(map.grid().at(cell));
        if (behaviour && behaviour->encloses)
            matched.insert(cell);
        strays += int(map.grid().at(cell) == emptyTile && map.grid().contains(cell));
    }
    const qsizetype all = wallCount + strays;
    return all == 0 ? 1 : qreal(matched.size()) / qreal(all);
}

} // namespace

void Stage::update(const Report &report)
{
    m_looks += report.looks;
    for (const auto &[id, state] : report.sprites) {
        if (id >= m_sprites.size())
            m_sprites.resize(id + 1);
        Sprite &sprite = m_sprites[id];
        if (!sprite.isKnown)
            sprite = {state, state.centre, state.look, true};
        static_cast<SpriteState &>(sprite) = state;
    }
}

QList<QPointF> Stage::outlineOf(LookId look, qreal degrees) const
{
    const Look &own = m_looks[look];
    const qreal cosine = std::cos(qDegreesToRadians(degrees));
    const qreal sine = std::sin(qDegreesToRadians(degrees));
    QList<QPointF> outline;
    for (const QPointF point : own.outline) {
        const QPointF scaled(point.x() * own.scale.x(), point.y() * own.scale.y());
        outline.append({scaled.x() * cosine + scaled.y() * sine, scaled.y() * cosine - scaled.x() * sine});
    }
    return outline;
}

std::optional<Placement> Placement::find(const Map &map, const Stage &stage, const QList<Mover> &movers)
{
    constexpr qreal leastAgreement = 0.6;
    QList<QPointF> solids;
    for (const Sprite &sprite : stage.sprites()) {
        if (sprite.isSolid)
            solids.append(sprite.birthplace);
    }
    qsizetype wallCount = 0;
    for (const auto &[tile, count] : countTiles(map.grid()).asKeyValueRange()) {
        if (const Behaviour *behaviour = map.tiles().behaviourOf(tile); behaviour && behaviour->encloses)
            wallCount += count;
    }

    // Of several starts, a game may take the first or the last.
    QList<Cell> starts = findStarts(map.grid(), map.tiles());
    if (starts.size() > 2)
        starts = {starts.first(), starts.last()};
    std::optional<Placement> best;
    qreal bestAgreement = leastAgreement;
    const auto consider = [&](SpriteId player, qreal side, Cell start) {
        const QPointF centre = snappedToLattice(stage.sprites()[player].birthplace, solids, side);
        // A game may put its player a little away from the start.
        for (const Cell slip :
             {Cell{0, 0}, Cell{0, 1}, Cell{0, -1}, Cell{1, 0}, Cell{-1, 0}, Cell{1, 1}, Cell{-1, -1}}) {
            const Cell cell = start + slip;
            const QPointF inMap(cell.column + 0.5, map.grid().height() - cell.row - 0.5);
            const Placement placement{centre - inMap * side, side, player};
            const qreal agreement = agreementOf(placement, map, solids, wallCount) - (slip == Cell() ? 0 : 0.01);
            if (agreement > bestAgreement) {
                best = placement;
                bestAgreement = agreement;
            }
        }
    };
    const qreal statedSide = map.settings.cellSide;
    for (const qreal side : {spacingOf(solids).value_or(statedSide), statedSide}) {
        for (const Mover &mover : movers) {
            for (const Cell start : std::as_const(starts))
                consider(mover.sprite, side, start);
        }
    }
    return best;
}

} // namespace tw::probe
