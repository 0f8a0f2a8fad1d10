#include "app/cli/commands.h"
#include "app/cli/input_map.h"
#include "app/cli/report.h"
#include "app/export.h"
#include "core/game/game.h"

namespace tw::cli {

Status convert(const QStringList &words)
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
    const Result<Map, Status> map = inputMap(in, arguments);
    if (!map)
        return map.failure();
    for (const Diagnostic &diagnostic : diagnose(*map))
        printNote(oneLine(in, diagnostic));
    if (map->level.refusal)
        return Status::MapErrors;

    const QString out = arguments.operands().last();
    if (const std::optional<Status> status = arguments.unlessForced(exportRefusal(out)))
        return *status;
    const Result<QList<Message>> notes =
        exportTo(*map, out, cellPixels, arguments.has("force") ? Overwrite::Anything : Overwrite::OwnKindOnly);
    if (!notes)
        return fail(notes.failure());
    for (const Message &note : *notes)
        printNote(printable(note.toString()));
    return Status::Fine;
}

} // namespace tw::cli
