#include "core/maze/monster/options.h"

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
    static const QList<quint32> ega{0x000001, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa,
                                    0x555555, 0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff};
    static const QList<Option> list{{heroColour, Message::tr("Hero's colour"), Option::Kind::Colour, 14, white, ega},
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
    return optionFor(key).colours[valueOf(objection(values) ? OptionValues() : values, key)];
}

std::optional<Message> objection(const OptionValues &values)
{
    if (valueOf(values, background) == white)
        return Message::tr("The background cannot be white: the dots would not show.");
    if (valueOf(values, background) == valueOf(values, heroColour))
        return Message::tr("The background cannot have the hero's colour.");
    return std::nullopt;
}

} // namespace tw::maze::options
