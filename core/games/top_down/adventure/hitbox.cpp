#include "core/games/top_down/adventure/hitbox.h"

#include "core/geometry/contact.h"
#include "core/settings/parameter.h"

namespace tw::top_down {
namespace {

const Outline bladeAcross(QSize(swordReach - bodySize.width() / 2, cellSide));
const Outline bladeUpright(QSize(cellSide, swordReach - bodySize.height() / 2));

Shape roundCentre(const Shape &inCell)
{
    constexpr int scale = usualCellSide / cellSide;
    constexpr Length half = px(cellSide / 2);
    QList<Point> corners;
    for (const Point corner : inCell.corners())
        corners.append({corner.x / scale - half, corner.y / scale - half});
    return Shape::around(corners).value_or(Shape(boxOf(boxAround({}, {2, 2}))));
}

QRect pixelsOf(const Box &box)
{
    const auto down = [](Length length) { return int(floorDivide(length, px(1))); };
    return {QPoint(down(box.left), down(-box.top)), QPoint(down(box.right - 1), down(-box.bottom - 1))};
}

template <class Question>
auto ask(const Outline &mover, const Outline &obstacle, Question question)
{
    if (mover.isBox() && obstacle.isBox())
        return question(Contact::ofBoxes());
    return question(*Contact::between(mover.shape(), obstacle.shape()));
}

} // namespace

const Outline outlines::body(bodySize);
const Outline outlines::tile(QSize(cellSide, cellSide));
const Outline outlines::pickup(QSize(16, 24));
const Outline outlines::boomerang(boomerangSize);

Outline::Outline(QSize size) : m_shape(boxOf(boxAround({}, size))), m_pixels(boxAround({}, size)) {}

Outline::Outline(const Shape &inCell)
    : m_shape(roundCentre(inCell)), m_pixels(pixelsOf(m_shape.bounds())), m_isBox(m_shape.isBox())
{
}

Hitbox Hitbox::sword(QPoint player, Cell facing)
{
    const bool isAcross = facing.column != 0;
    const int hilt = (isAcross ? bodySize.width() : bodySize.height()) / 2;
    return {isAcross ? &bladeAcross : &bladeUpright, player + facing.toPoint() * ((hilt + swordReach) / 2)};
}

std::optional<int> Hitbox::roomBefore(const Hitbox &obstacle, Cell step) const
{
    const Box own = box();
    const Box other = obstacle.box();
    const bool isAcross = step.column != 0;
    const bool isInLine =
        isAcross ? own.bottom < other.top && other.bottom < own.top : own.left < other.right && other.left < own.right;
    if (!isInLine)
        return std::nullopt;
    const Heading sideways = step.column > 0 ? Heading::Right : Heading::Left;
    const Heading upright = step.row > 0 ? Heading::Down : Heading::Up;
    const Length gap = ask(*outline, *obstacle.outline, [&](const Contact &contact) {
        return contact.gap(own, other, isAcross ? sideways : upright);
    });
    return gap < 0 ? std::nullopt : std::optional(gap / px(1));
}

bool Hitbox::overlaps(const Hitbox &other) const
{
    return ask(*outline, *other.outline, [&](const Contact &contact) { return contact.overlaps(box(), other.box()); });
}

} // namespace tw::top_down
