#include "core/game/tiles.h"

namespace tw {

bool operator==(const TileInfo &a, const TileInfo &b)
{
    const auto looks = [](const TileInfo &info) {
        return std::tuple(info.tile, info.name.toString(), info.sprite, info.image);
    };
    return looks(a) == looks(b);
}

const TileInfo *TileSet::find(Tile tile) const
{
    const auto info = std::ranges::find(tiles, tile, &TileInfo::tile);
    return info == tiles.end() ? nullptr : &*info;
}

Message TileSet::nameOf(Tile tile) const
{
    if (const TileInfo *info = find(tile))
        return info->name;
    return tile == emptyTile ? Message::tr("Empty") : Message::tr("Unknown tile");
}

Tile TileSet::mirrored(Tile tile, Qt::Orientation orientation) const
{
    const TileInfo *info = find(tile);
    if (!info)
        return tile;
    const Tile image = orientation == Qt::Horizontal ? info->mirroredAcross : info->mirroredUpDown;
    return image != 0 ? image : tile;
}

Message describeCharacter(Tile tile)
{
    if (tile == U'\t')
        return Message::tr("a tab");
    if (!QChar::isPrint(tile) || QChar::isSpace(tile))
        return Message::tr("the invisible character U+%1")
            .arg(QString::number(tile, 16).toUpper().rightJustified(4, '0'));
    return Message::tr("“%1”").arg(toString(tile));
}

} // namespace tw
