#include "app/cli/commands.h"
#include "app/cli/in_game.h"
#include "core/catalog.h"
#include "core/project/probe/measurement.h"

#include <QDir>

namespace tw::cli {

namespace {

void printChanges(const probe::Measurement &measurement, const QString &path)
{
    for (const probe::SettingChange &change : measurement.settings) {
        const Message line =
            change.tile || change.before.isEmpty() ? Message::tr("%1: %2") : Message::tr("%1: %2 (it was %3)");
        printLine("  " + printable(line.arg(change.subject).arg(change.after).arg(change.before).toString()));
    }
    const bool isSame = !measurement.change.creates() && !measurement.change.rewrites();
    const Message summary = isSame ? Message::tr("%1 agrees with the game already.") : Message::tr("Wrote %1.");
    printLine(printable(summary.arg(path).toString()));
}

} // namespace

Status measure(const QStringList &words)
{
    Arguments arguments(
        "measure [OPTIONS] [FOLDER]",
        Message::tr("Runs a Python Arcade game in a copy of its folder, finds its physics, shapes, pictures "
                    "and\nbehaviours by experiment, and writes them into tilewright.yaml.\n"
                    "Exit status: 0 measured, 2 the game could not be measured, or only in part."));
    arguments.addFlag("print", Message::tr("Print the project file as it would be, and write nothing."));
    addGameOptions(arguments);
    if (const std::optional<Status> status = arguments.parse(words, 0, 1))
        return *status;
    const QString folder = arguments.operands().value(0, ".");
    if (!QFileInfo(folder).isDir())
        return fail(Message::tr("There is no folder %1.").arg(folder));

    LoadContext context = arguments.context();
    const QString named = context.overrides.projectFile.value_or(QString());
    const QString path = named.isEmpty() ? QDir::cleanPath(QDir(folder).filePath(Settings::fileName)) : named;
    const QString wholePath = QFileInfo(path).absoluteFilePath();
    context.overrides.projectFile = QFileInfo::exists(path) ? wholePath : QString();
    const Result<probe::GameCommand> command =
        gameCommandIn(folder, mapOf(mainType(), {}, {}, context).settings.command, arguments);
    if (!command)
        return fail(command.failure());

    const Interruptible interruptible;
    Progress progress;
    const probe::Measurement measurement =
        probe::Measurement::take({*command, wholePath, context, Interruptible::isInterrupted,
                                  [&](const Message &doing) { progress.show(doing); }});
    progress.clear();
    if (Interruptible::isInterrupted())
        return Status::Failure;

    if (measurement.hasFindings() && arguments.has("print")) {
        print(disarmed(measurement.change.after.bytes()));
    } else if (measurement.hasFindings()) {
        // The file may have been edited in these seconds.
        const Result<FileChanges> changes = rebased({measurement.change});
        if (const std::optional<Message> failure = changes ? applyChanges(*changes) : changes.failure())
            return fail(*failure);
        printChanges(measurement, path);
    }
    for (const Message &missed : measurement.missed)
        printNote(printable(Message::tr("Not measured: %1").arg(missed).toString()));
    return measurement.failure ? fail(*measurement.failure) : Status::Fine;
}

} // namespace tw::cli
