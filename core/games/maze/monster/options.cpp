#include "core/games/maze/monster/options.h"

namespace tw::maze::options {
namespace {

constexpr int white = 15;

const Option &optionFor(const QString &key)
{
    return *std::ranges::find(all(), key, &Option::key);
}

} // namespace

const QList<Option> &all()
{
    static const QList<Option::Colour> ega{
        {0x000001, Message::tr("Black")},       {0x0000aa, Message::tr("Blue")},
        {0x00aa00, Message::tr("Green")},       {0x00aaaa, Message::tr("Cyan")},
        {0xaa0000, Message::tr("Red")},         {0xaa00aa, Message::tr("Magenta")},
        {0xaa5500, Message::tr("Brown")},       {0xaaaaaa, Message::tr("Light grey")},
        {0x555555, Message::tr("Dark grey")},   {0x5555ff, Message::tr("Light blue")},
        {0x55ff55, Message::tr("Light green")}, {0x55ffff, Message::tr("Light cyan")},
        {0xff5555, Message::tr("Light red")},   {0xff55ff, Message::tr("Light magenta")},
        {0xffff55, Message::tr("Yellow")},      {0xffffff, Message::tr("White")}};
    static const QList<Option> list{{playerColour, Message::tr("Hero's colour"), Option::Kind::Colour, 14, white, ega},
                                    {background, Message::tr("Background"), Option::Kind::Colour, 4, white, ega},
                                    {spareLives, Message::tr("Spare lives"), Option::Kind::Number, 5, 99}};
    return list;
}

int valueOf(const OptionValues &values, const QString &key)
{
    const Option &option = optionFor(key);
    const int value = values.value(key, option.byDefault);
    return value >= 0 && value <= option.most ? value : option.byDefault;
}

quint32 colourOf(const OptionValues &values, const QString &key)
{
    return optionFor(key).colours[valueOf(conflict(values) ? OptionValues() : values, key)].rgb;
}

std::optional<Message> conflict(const OptionValues &values)
{
    if (valueOf(values, background) == white)
        return Message::tr("The background cannot be white: the dots would not show.");
    if (valueOf(values, background) == valueOf(values, playerColour))
        return Message::tr("The background cannot have the hero's colour.");
    return std::nullopt;
}

} // namespace tw::maze::options
