#include "editor/widgets/tile_group.h"

namespace tw {

TileGroup groupOf(const TileType *type)
{
    using enum Behaviour::Role;
    switch (type ? type->behaviour->role : Unknown) {
    case Terrain:
        return TileGroup::Terrain;
    case Start:
    case Exit:
    case Item:
        return TileGroup::Goals;
    case Danger:
        return TileGroup::Dangers;
    case Mechanism:
        return TileGroup::Mechanisms;
    case Decoration:
        return TileGroup::Decoration;
    case Unknown:
        break;
    }
    return TileGroup::Undefined;
}

QString nameOf(TileGroup group)
{
    const std::array names{Message::tr("Terrain"),    Message::tr("Start and goals"), Message::tr("Dangers"),
                           Message::tr("Mechanisms"), Message::tr("Decoration"),      Message::tr("Not defined yet")};
    return names[size_t(group)].toString();
}

} // namespace tw
