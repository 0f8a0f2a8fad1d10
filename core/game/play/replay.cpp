#include "core/game/play/replay.h"

namespace tw {
namespace {

struct ButtonName
{
    Button button;
    QStringView name;
};

constexpr std::array<ButtonName, 6> buttonNames{{{Button::Left, u"left"},
                                                 {Button::Right, u"right"},
                                                 {Button::Up, u"up"},
                                                 {Button::Down, u"down"},
                                                 {Button::Jump, u"jump"},
                                                 {Button::Swap, u"swap"}}};
constexpr QStringView attackPrefix = u"attack=";

Result<Input> parseButtons(const QStringList &words)
{
    Input input;
    for (const QString &word : words) {
        if (const auto named = std::ranges::find(buttonNames, word, &ButtonName::name); named != buttonNames.end()) {
            input.buttons |= named->button;
            continue;
        }
        // A game that is seen from above aims the way that the player faces.
        bool isNumber = word == attackPrefix.chopped(1);
        const double degrees = word.startsWith(attackPrefix) ? word.mid(attackPrefix.size()).toDouble(&isNumber) : 0;
        if (!isNumber || !std::isfinite(degrees))
            return Message::tr("“%1” is not a button. Use left, right, up, down, jump, swap or attack=DEGREES.")
                .arg(word.left(40));
        input.buttons |= Button::Attack;
        input.aimDegrees = qRound(std::fmod(degrees, 360));
    }
    return input;
}

} // namespace

Result<Seed> parseSeed(const QString &text)
{
    bool isNumber = false;
    const Seed seed = text.toUInt(&isNumber);
    if (!isNumber)
        return Message::tr("The seed must be one whole number from 0 to 4294967295.");
    return seed;
}

Result<Replay> Replay::parse(const Text &text)
{
    Replay replay;
    qint64 total = 0;
    for (int line = 0; line < text.lineCount(); ++line) {
        const auto atLine = [&](const Message &problem) {
            return Message::tr("Line %1: %2").arg(line + 1).arg(problem);
        };
        const QStringList words = text.line(line).section('#', 0, 0).simplified().split(' ', Qt::SkipEmptyParts);
        if (words.isEmpty())
            continue;
        if (words.first() == u"seed") {
            const Result<Seed> seed = parseSeed(words.sliced(1).join(' '));
            if (!seed)
                return atLine(seed.failure());
            replay.seed = *seed;
            continue;
        }
        bool isNumber = false;
        const uint ticks = words.first().toUInt(&isNumber);
        if (!isNumber)
            return atLine(Message::tr("A line starts with a number of ticks, as in “30 right”."));
        total += ticks;
        if (total > longest)
            return atLine(Message::tr("The replay is longer than %1 ticks, which is the limit.").arg(longest));
        const Result<Input> input = parseButtons(words.sliced(1));
        if (!input)
            return atLine(input.failure());
        replay.append(*input, Tick(ticks));
    }
    return replay;
}

QByteArray Replay::toBytes() const
{
    QString text = seed != 0 ? QString("seed %1\n").arg(seed) : QString();
    for (const Stretch &stretch : stretches) {
        text += QString::number(stretch.ticks);
        for (const auto &[button, name] : buttonNames) {
            if (stretch.input.holds(button))
                text.append(' ').append(name);
        }
        if (stretch.input.holds(Button::Attack))
            text.append(' ').append(attackPrefix).append(QString::number(stretch.input.aimDegrees));
        text += '\n';
    }
    return text.toUtf8();
}

void Replay::append(Input input, Tick ticks)
{
    if (!input.holds(Button::Attack))
        input.aimDegrees = 0;
    if (!stretches.isEmpty() && stretches.last().input == input)
        stretches.last().ticks += ticks;
    else if (ticks > 0)
        stretches.append({ticks, input});
}

QList<Input> Replay::inputs() const
{
    QList<Input> all;
    for (const Stretch &stretch : stretches)
        all.insert(all.size(), stretch.ticks, stretch.input);
    return all;
}

} // namespace tw
