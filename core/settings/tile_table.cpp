#include "core/settings/tile_table.h"

namespace tw {

namespace {

/// Of several tiles with the mirrored shape, one that looks the same comes first.
Tile imageByShape(const QList<TileType> &rows, const TileType &type, Axis axis)
{
    const Shape image = type.shape.mirrored(axis, TileBox{0, 0, TileBox::cellSide, TileBox::cellSide}.toBox());
    const TileType *found = nullptr;
    for (const TileType &row : rows) {
        const bool isImage = row.behaviour == type.behaviour && row.shape == image && image != type.shape;
        if (isImage && (!found || row.look == type.look))
            found = &row;
    }
    return found ? found->tile : type.tile;
}

} // namespace

Picture Picture::facing(Qt::Edges open) const
{
    const auto place = [&](Qt::Edge first, Qt::Edge last) {
        if (open.testFlags(first | last) && blockSide == 4)
            return 3;
        return 1 - int(open.testFlag(first)) + int(open.testFlag(last));
    };
    Picture part = *this;
    if (std::exchange(part.blockSide, 0) != 0)
        part.frame.translate(place(Qt::LeftEdge, Qt::RightEdge) * sheet.pitch().width(),
                             place(Qt::TopEdge, Qt::BottomEdge) * sheet.pitch().height());
    return part;
}

TileType TileType::of(Tile tile, const Behaviour &behaviour, const Message &name, const TileLook &look)
{
    TileType type{.tile = tile,
                  .behaviour = &behaviour,
                  .name = name.isEmpty() ? behaviour.name : name,
                  .look = look.sprite.isEmpty() ? behaviour.look : look,
                  .needsBelow = behaviour.needsBelow,
                  .count = behaviour.count,
                  .like = tile};
    type.setShape(Shape(behaviour.box.toBox()));
    return type;
}

void TileType::setShape(const Shape &outline)
{
    shape = outline;
    if (shape.bounds().bottom <= 0)
        look.anchor = Anchor::Floor;
    else if (shape.bounds().top >= px(TileBox::cellSide))
        look.anchor = Anchor::Ceiling;
    else if (shape.isBox())
        look.anchor = Anchor::Middle;
}

bool operator==(const TileType &a, const TileType &b)
{
    return a.tile == b.tile && a.look == b.look && a.origin == b.origin && a.shape == b.shape
        && a.name.toString() == b.name.toString();
}

const TileType *TileTable::find(Tile tile) const
{
    const auto row = std::ranges::find(rows, tile, &TileType::tile);
    return row == rows.end() ? nullptr : &*row;
}

bool TileTable::hasLookalike(const TileType &type) const
{
    return type.isCustom() && std::ranges::any_of(rows, [&](const TileType &other) {
               return other.tile != type.tile && !other.look.picture && other.look.sprite == type.look.sprite
                   && other.look.tint == type.look.tint
                   && (other.shape == type.shape || !(other.look.isCutToShape || type.look.isCutToShape));
           });
}

std::optional<Tile> TileTable::firstOf(const Behaviour &behaviour) const
{
    const auto row = std::ranges::find(rows, &behaviour, &TileType::behaviour);
    return row == rows.end() ? std::nullopt : std::optional(row->tile);
}

Message TileTable::nameOf(Tile tile) const
{
    if (const TileType *type = find(tile))
        return type->name;
    return tile == emptyTile ? Message::tr("Empty") : Message::tr("Unknown tile");
}

Tile TileTable::mirrored(Tile tile, Qt::Orientation orientation) const
{
    const TileType *type = find(tile);
    if (!type)
        return tile;
    if (type->hasOwnShape && !type->shape.isBox())
        return imageByShape(rows, *type, orientation == Qt::Horizontal ? Axis::Horizontal : Axis::Vertical);

    const Tile standardImage = orientation == Qt::Horizontal ? type->mirroredAcross : type->mirroredUpDown;
    Tile image = tile;
    for (const TileType &row : rows) {
        // A project's own arrow turns into the project's opposite one, if there is one.
        if (standardImage != 0 && row.like == standardImage && (image == tile || row.origin == type->origin))
            image = row.tile;
    }
    return image;
}

Message describeCharacter(Tile tile)
{
    if (tile == U'\t')
        return Message::tr("a tab");
    if (!isNumber(tile) && (!QChar::isPrint(tile) || QChar::isSpace(tile)))
        return Message::tr("the invisible character U+%1")
            .arg(QString::number(tile, 16).toUpper().rightJustified(4, '0'));
    return Message::tr("“%1”").arg(toString(tile));
}

} // namespace tw
