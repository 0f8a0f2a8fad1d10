#include "core/settings/built_in_art.h"

#include <QRegularExpression>

namespace tw {

const QList<BuiltInLook> &builtInLooks()
{
    static const QList<BuiltInLook> looks{{Message::tr("Stone"), {"stone", 0x858b9c, Joins::Above}},
                                          {Message::tr("Sand"), {"sand", 0xd9ab66, Joins::Above}},
                                          {Message::tr("Snow"), {"snow", 0xdcebf7, Joins::Above}},
                                          {Message::tr("Decoration"), {"decoration"}},
                                          {Message::tr("Flowers"), {"flowers", 0xe888b0}},
                                          {Message::tr("Shrub"), {"shrub", 0x4f9a4a}},
                                          {Message::tr("Sapling"), {"sapling", 0x4f9a4a}},
                                          {Message::tr("Pebbles"), {"pebbles", 0x9aa0ac}},
                                          {Message::tr("Mushroom"), {"mushroom", 0xd9534f}},
                                          {Message::tr("Signpost"), {"signpost", 0xb9834a}},
                                          {Message::tr("Torch"), {"torch", 0xf59f2f}},
                                          {Message::tr("Fence"), {"fence", 0xb9834a}}};
    return looks;
}

const BuiltInLook *builtInLook(const QString &sprite)
{
    const auto found =
        std::ranges::find(builtInLooks(), sprite, [](const BuiltInLook &each) { return each.look.sprite; });
    return found == builtInLooks().end() ? nullptr : &*found;
}

const QList<BuiltInBackground> &builtInBackgrounds()
{
    static const QList<BuiltInBackground> backgrounds{{Message::tr("Meadow"), {0xbfe3f7, "meadow"}},
                                                      {Message::tr("Cave"), {0x1e2433, "cave"}},
                                                      {Message::tr("Snow"), {0xb4cbe3, "snow"}},
                                                      {Message::tr("Night"), {0x141d45, "night"}}};
    return backgrounds;
}

std::optional<Background> backgroundNamed(const QString &word)
{
    static const QRegularExpression colour(R"(\A#[0-9a-fA-F]{6}\z)");
    if (word.contains(colour))
        return Background{word.sliced(1).toUInt(nullptr, 16)};
    for (const BuiltInBackground &each : builtInBackgrounds()) {
        if (word.compare(each.background.scene, Qt::CaseInsensitive) == 0)
            return each.background;
    }
    return std::nullopt;
}

} // namespace tw
