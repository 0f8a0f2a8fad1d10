#include "app/cli/commands.h"
#include "app/cli/input_map.h"
#include "app/cli/program.h"
#include "app/cli/report.h"
#include "core/files/file_io.h"
#include "core/game/game.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace tw::cli {

namespace {

void printProblems(const QString &path, const QList<Diagnostic> &problems)
{
    for (const Diagnostic &problem : problems)
        printNote(oneLine(path, problem));
}

/// A level that is imported from outside any project belongs to the one that it is written into.
Map importedInto(const QString &out, const Map &imported)
{
    if (!imported.settings.path.isEmpty() || exportKindOf(out) != FileKind::Map)
        return imported;
    LoadContext context = imported.context;
    context.overrides.untitledFolder = QFileInfo(out).absolutePath();
    return imported.relocated({}, context);
}

} // namespace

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
    const Result<Converted, Status> input = inputMap(in, arguments);
    if (!input)
        return input.failure();
    Map map = input->map;
    if (isImported(in))
        map = importedInto(out, map);
    if (map.level.refusal) {
        printProblems(in, diagnose(map));
        return Status::MapErrors;
    }

    if (exportKindOf(in) == FileKind::TiledMap && exportKindOf(out) == FileKind::Map) {
        const Result<Text> text = textBroughtBack(map, input->exportedRows, out);
        if (text)
            map = map.withText(*text);
        else if (const std::optional<Status> status = arguments.unlessForced(text.failure()))
            return *status;
    }

    // The checks take about as long as the disk does, so they run meanwhile.
    const QFuture<QList<Diagnostic>> problems = QtConcurrent::run([map] { return diagnose(map); });
    if (const std::optional<Status> status = arguments.unlessForced(exportRefusal(out)))
        return *status;
    const Overwrite overwrite = arguments.has("force") ? Overwrite::Anything : Overwrite::OwnKindOnly;
    const Result<Exported> exported = exportDraws(out) ? draw(map, out, cellPixels) : exportMap(map, out, overwrite);
    const std::optional<WriteFailure> failure = exported ? writeAtomically(out, exported->bytes) : std::nullopt;
    printProblems(in, problems.result());
    if (!exported || failure)
        return fail(failure ? failure->message : exported.failure());
    for (const Message &note : exported->notes)
        printNote(printable(note.toString()));
    return Status::Fine;
}

} // namespace tw::cli
