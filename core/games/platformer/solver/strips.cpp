#include "core/games/platformer/solver/strips.h"

namespace tw::platformer {
namespace {

/// Narrower strips make stronger proofs, and slower ones.
constexpr Length greatestRise = px(5);

/// The shifts at which the facet above or the one below changes, and the end of them all.
std::vector<Length> facetEnds(const Contact &contact, Length end)
{
    std::vector<Length> ends{end};
    for (const Heading heading : {Heading::Down, Heading::Up}) {
        for (const Contact::Facet &facet : contact.facets(heading).subspan(1))
            ends.push_back(facet.firstShift);
    }
    std::ranges::sort(ends);
    return ends;
}

} // namespace

Strips stripsOf(const World &world, const TerrainTile &tile)
{
    const Contact &contact = *tile.withPlayer;
    const Box &box = tile.box;
    const Length playerWidth = world.bodyAt({}).width();
    const auto insetsOver = [&](Heading heading, Length first, Length last) {
        const Contact::Facet &facet = contact.facetAt(heading, first);
        return std::minmax({facet.insetAt(first), facet.insetAt(last)});
    };

    Strips strips;
    Length start = 1;
    for (const Length end : facetEnds(contact, box.width() + playerWidth)) {
        if (end <= start)
            continue;
        Length rise = 0;
        for (const Heading heading : {Heading::Down, Heading::Up}) {
            const auto [least, most] = insetsOver(heading, start, end - 1);
            rise = std::max(rise, most - least);
        }
        const int count = std::min(rise / greatestRise + 1, end - start);
        for (int index = 0; index < count; ++index) {
            const Length first = start + (end - start) * index / count;
            const Length last = start + (end - start) * (index + 1) / count - 1;
            const auto [leastAbove, mostAbove] = insetsOver(Heading::Down, first, last);
            const auto [leastBelow, mostBelow] = insetsOver(Heading::Up, first, last);
            const Length left = box.left + first - 1;
            const Length right = box.left + last + 1 - playerWidth;
            const auto isGentleAt = [&](Length shift) {
                return contact.facetAt(Heading::Down, shift).incline == Incline::Gentle;
            };
            strips.append({{left, box.bottom + mostBelow, right, box.top - mostAbove},
                           {left, box.bottom + leastBelow, right, box.top - leastAbove},
                           isGentleAt(first) || (first == 1 && isGentleAt(0))});
        }
        start = end;
    }
    return strips;
}

} // namespace tw::platformer
