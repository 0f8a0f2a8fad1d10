#include "core/games/platformer/solver/care.h"

namespace tw::platformer {
namespace {

namespace price {
constexpr int jump = 80;
constexpr int turn = 70;
constexpr int startOrStop = 25;
constexpr int shot = 300;
constexpr int platform = 300;
constexpr int luck = 400;
constexpr int hit = 450;
constexpr int tightness = 500;
constexpr int eachTickWithBat = 300; ///< times the chance that one is there
constexpr int eachTightPixel = 70;
constexpr int eachSnugPixel = 12;
} // namespace price

bool areNear(Cell a, Cell b, int reach)
{
    return std::max(std::abs(a.column - b.column), std::abs(a.row - b.row)) <= reach;
}

} // namespace

std::optional<Toll> Toll::after(const Physics &physics, const Effort &effort, Move move, Tick ticks,
                                const RunMeter &meter) const
{
    const int room = meter.margin().least() / px(1);
    const bool isTight = room < Margin::roomy;
    const std::optional<Cell> tightest = isTight ? meter.margin().margin().tightest : std::nullopt;
    const auto isHere = [&](Cell spot) { return tightest && areNear(spot, *tightest, 2); };
    if ((meter.reliances() & effort.forbidden) || std::ranges::any_of(effort.shunned, isHere))
        return std::nullopt;

    // Waiting is cheap, but the risk of a bat is paid for all the same.
    constexpr int patience = 8;
    const Tick busyTicks = move.style == Move::Style::Wait ? ticks / patience : ticks;
    const Reliances added = meter.reliances() & ~reliances;
    Toll next{cost + busyTicks * physics.run / px(1), concessions + int(meter.hits() > 0), reliances | added,
              lastTight};
    if (isTight && !(lastTight.tightest && areNear(*lastTight.tightest, *tightest, 3))) {
        next.cost += price::tightness;
        next.lastTight = {Margin::roomy, tightest};
        ++next.concessions;
    }
    if (isTight && room < next.lastTight.pixels)
        next.cost += (std::exchange(next.lastTight.pixels, room) - room) * price::eachTightPixel;
    next.cost += (Margin::greatest - room) * price::eachSnugPixel + meter.hits() * price::hit;
    next.cost += meter.risk() * price::eachTickWithBat / 1000;
    next.cost += added.testFlag(Reliance::Luck) ? price::luck : 0;
    next.cost += added.testFlag(Reliance::Platform) ? price::platform : 0;
    return next;
}

int Toll::awkwardnessOf(Move move, Move previous)
{
    const int change = move.direction * previous.direction < 0 ? price::turn : price::startOrStop;
    return (move.direction == previous.direction ? 0 : change) + (move.jumps() ? price::jump : 0)
        + (move.style == Move::Style::Shoot ? price::shot : 0);
}

} // namespace tw::platformer
