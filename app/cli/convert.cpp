#include "app/cli/commands.h"
#include "app/cli/input_map.h"
#include "app/cli/program.h"
#include "app/cli/report.h"
#include "core/files/file_io.h"
#include "core/game/game.h"

namespace tw::cli {

Status convertWith(const QStringList &words, Drawer draw)
{
    Arguments arguments(
        "convert [OPTIONS] IN OUT",
        Message::tr("Writes a map in the format that the extension of OUT names: its own, .json, .png or .tmx,\n"
                    "and for mazes .lay, .map or .py. IN may also be a .tmx or a .py file."));
    arguments.addOption("cell", "PX", Message::tr("The size of a cell in a .png picture. The default is 32."));
    arguments.addForce();
    if (const std::optional<Status> status = arguments.parse(words, 2, 2))
        return *status;
    const int cellPixels = arguments.value("cell", QString::number(usualCellPixels)).toInt();
    if (cellPixels < 1 || cellPixels > mostCellPixels)
        return arguments.misuse(Message::tr("The cell size must be a whole number from 1 to %1.").arg(mostCellPixels));

    const QString in = arguments.operands().first();
    const QString out = arguments.operands().last();
    if (exportDraws(out) && !draw)
        return handOverToEditor(QStringList{"convert"} + words);
    const Result<Map, Status> map = inputMap(in, arguments);
    if (!map)
        return map.failure();
    for (const Diagnostic &diagnostic : diagnose(*map))
        printNote(oneLine(in, diagnostic));
    if (map->level.refusal)
        return Status::MapErrors;

    if (const std::optional<Status> status = arguments.unlessForced(exportRefusal(out)))
        return *status;
    const Result<Exported> exported = exportDraws(out)
        ? draw(*map, out, cellPixels)
        : exportMap(*map, out, arguments.has("force") ? Overwrite::Anything : Overwrite::OwnKindOnly);
    if (!exported)
        return fail(exported.failure());
    if (const std::optional<WriteFailure> failure = writeAtomically(out, exported->bytes))
        return fail(failure->message);
    for (const Message &note : exported->notes)
        printNote(printable(note.toString()));
    return Status::Fine;
}

} // namespace tw::cli
