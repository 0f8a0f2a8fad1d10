#include "core/game/game.h"
#include "core/project/draft/draft.h"
#include "core/settings/settings_edit.h"

namespace tw {

namespace {

QString commented(const QString &line, const Message &comment)
{
    return line + "  # " + printable(comment.toString());
}

QString lineOf(const Guess &guess)
{
    return guess.value.isEmpty() ? "# " + guess.key + ": " + printable(guess.reason.toString())
                                 : commented(guess.key + ": " + guess.value, guess.reason);
}

QString lineOf(const ProjectDraft::TileEntry &entry)
{
    std::vector<std::pair<QString, YamlValue>> fields;
    for (const auto &[key, value] : {std::pair("name", entry.name), {"is", entry.behaviour}}) {
        if (!value.isEmpty())
            fields.emplace_back(key, YamlValue::text(value));
    }
    if (!entry.picture.isEmpty())
        fields.emplace_back("image", imageValue(entry.picture));
    if (entry.standsAnywhere)
        fields.emplace_back("needs-below", wordList({}));

    Message source = entry.place.isEmpty() ? Message::tr("found in the maps") : Message::verbatim(entry.place);
    if (entry.isGuess)
        source = Message::tr("a guess; %1").arg(source);
    return commented(
        YamlValue::text(toString(entry.tile)).source() + ": " + inFlow(YamlValue::mapping(fields)).source(), source);
}

} // namespace

Text ProjectDraft::toText() const
{
    const Message title =
        Message::tr("Describes this game to Tilewright. Each comment says where a drafted value came from.");
    QStringList lines{"# " + title.toString()};
    for (const Guess &guess : topLevel)
        lines.append(lineOf(guess));
    if (guessed)
        lines.append(
            lineOf(Guess{"guessed", wordList(wordsOf(guessed)).source(),
                         Message::tr("no level is called impossible until you check these and take them out")}));
    QList<TileEntry> defined = tiles;
    auto blank = std::ranges::find(defined, emptyCell, &TileEntry::behaviour);
    if (blank == defined.end() && lacksSpaces)
        blank = std::ranges::find(defined, QStringView(u"floor"), &TileEntry::behaviour);
    if (blank != defined.end()) {
        lines.append(lineOf(
            Guess{"empty", YamlValue::text(toString(blank->tile)).source(),
                  blank->isGuess ? Message::tr("a guess: it fills most of the room") : Message::tr("your choice")}));
        defined.erase(blank);
    }
    if (!physics.isEmpty())
        lines.append("physics:");
    for (const Guess &guess : physics)
        lines.append("  " + lineOf(guess));
    if (!defined.isEmpty())
        lines.append("tiles:");
    for (TileEntry entry : std::as_const(defined)) {
        // The ground that a standard tile needs is not among the tiles of a grid of the user's own.
        const QList<const Behaviour *> &behaviours = type.game->schema.behaviours;
        const auto behaviour = std::ranges::find(behaviours, entry.behaviour, &Behaviour::id);
        entry.standsAnywhere |=
            type.format->isOwnGrid() && behaviour != behaviours.end() && !(*behaviour)->needsBelow.isEmpty();
        lines.append("  " + lineOf(entry));
    }
    return Text::fromLines(lines);
}

} // namespace tw
