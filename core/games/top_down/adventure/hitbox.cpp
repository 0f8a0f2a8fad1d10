#include "core/games/top_down/adventure/hitbox.h"

#include "core/geometry/contact.h"

namespace tw::top_down {
namespace {

constexpr size_t kindCount = size_t(Hitbox::Kind::BladeUpright) + 1;

const Contact &contactOf(Hitbox::Kind mover, Hitbox::Kind obstacle)
{
    static const auto contacts = [] {
        const auto shapeOf = [](size_t kind) { return Shape(boxOf(Hitbox{Hitbox::Kind(kind), {}}.bounds())); };
        std::array<std::shared_ptr<const Contact>, kindCount * kindCount> all;
        for (size_t index = 0; index < all.size(); ++index)
            all[index] = Contact::between(shapeOf(index / kindCount), shapeOf(index % kindCount));
        return all;
    }();
    return *contacts[size_t(mover) * kindCount + size_t(obstacle)];
}

} // namespace

bool Hitbox::overlaps(const Hitbox &other) const
{
    return contactOf(kind, other.kind).overlaps(boxOf(bounds()), boxOf(other.bounds()));
}

} // namespace tw::top_down
