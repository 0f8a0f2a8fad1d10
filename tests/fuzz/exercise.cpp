#include "tests/fuzz/exercise.h"

#include "core/catalog.h"
#include "core/formats/tmx/tmx.h"
#include "core/game/play/run.h"
#include "core/games/maze/conversion.h"
#include "core/text/source/source_file.h"

namespace tw::test {
namespace {

std::optional<QByteArray> exerciseMap(const Map &map)
{
    // Larger maps only slow the fuzzer down.
    constexpr qint64 mostCells = 5000;
    if (qint64(map.grid().width()) * map.grid().height() > mostCells)
        return std::nullopt;
    for (const Diagnostic &diagnostic : diagnose(map)) {
        if (diagnostic.message.toString().isEmpty())
            return "every problem has a message";
    }
    if (map.level.refusal)
        return std::nullopt;
    const auto all = [](const Diagnostic &) { return true; };
    const Map corrected = fixed(map, all);
    if (!corrected.grid().hasSameRows(map.grid()))
        return "a fix moves no tile";
    if (fixed(corrected, all).level.text != corrected.level.text)
        return "a second fix changes nothing";

    if (map.game->guides)
        map.game->guides->overlay(map);
    for (const Edit &edit :
         {Edit{{{{}, 3, emptyTile}}}, Edit{.reshape = Reshape::to(map.grid().bounds().adjusted(-1, 1, 0, 1))}}) {
        if (const Result<Edited> result = applyEdit(map, edit))
            diagnose(map.withText(result->text));
    }
    auto run = Run::begin(map);
    for (Tick tick = 0; run && tick < 12; ++tick)
        run->step({tick % 2 == 0 ? Button::Right | Button::Jump : Button::Down | Button::Attack});
    return std::nullopt;
}

std::optional<QByteArray> exerciseProgram(const QByteArray &bytes, source::Language language)
{
    constexpr qsizetype mostLiterals = 8;
    const source::SourceFile program(bytes, language);
    for (const source::NamedLiteral &literal : program.literals().mid(0, mostLiterals)) {
        const Result<QByteArray> same =
            program.withLiteral(literal.name, literal.range.in(program.bytes()).toByteArray());
        if (same && *same != bytes)
            return "writing a literal back changes no byte";
    }
    return std::nullopt;
}

} // namespace

std::optional<QByteArray> exercise(const QByteArray &bytes)
{
    const Text text = *Text::fromBytes(bytes);
    if (text.bytes() != bytes)
        return "loading and saving changes no byte";
    for (const MapType type : allTypes()) {
        const Game *game = type.game;
        if (const std::optional<QByteArray> broken = exerciseMap(mapOf(type, text)))
            return game->id.toUtf8() + ": " + *broken;
        if (const SideFiles *side = game->sideFiles) {
            side->withPreferences(text, side->preferences(text));
            side->scoreFile(side->scores(text));
            std::ignore = side->withLevels(text, side->levels(text));
        }
    }
    for (const source::Language language : {source::Language::CLike, source::Language::Python, source::Language::Lua}) {
        if (const std::optional<QByteArray> broken = exerciseProgram(bytes, language))
            return broken;
    }
    LoadContext project{FileSystem::inMemory(), {.projectFile = "/tilewright.yaml"}};
    project.files.overlay("/tilewright.yaml", text);
    const MapType named = typeOfProject({}, project);
    if (const std::optional<QByteArray> broken = exerciseMap(newMap(named ? named : mainType(), {4, 3}, project)))
        return "as a project file: " + *broken;
    std::ignore = Replay::parse(text);
    std::ignore = maze::importBitRows(bytes, typeWithKey("ghost-maze"));
    std::ignore = readTmx(bytes, typeWithKey);
    return std::nullopt;
}

} // namespace tw::test
