#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "core/game/interfaces/format.h"
#include "core/project/draft/draft.h"

#include <QDir>

namespace tw::cli {

Status init(const QStringList &words)
{
    Arguments arguments(
        "init [OPTIONS] [FOLDER]",
        Message::tr(
            "Drafts tilewright.yaml from the game's code and its levels, wherever they are kept. It reads at most\n"
            "%1 MiB of code for names and figures, and runs none of it.")
            .arg(mostSourceBytes >> 20));
    arguments.addFlag("print", Message::tr("Print the draft and write nothing."));
    arguments.addFlag("force", Message::tr("Replace the project file if there is one."));
    if (const std::optional<Status> status = arguments.parse(words, 0, 1))
        return *status;

    const QString folder = arguments.operands().value(0, ".");
    const QString path = QDir::cleanPath(QDir(folder).filePath(Settings::fileName));
    if (!QFileInfo(folder).isDir())
        return fail(Message::tr("There is no folder %1.").arg(folder));
    if (QFileInfo::exists(path) && !arguments.has("print") && !arguments.has("force"))
        return fail(
            Message::tr("%1 exists, so it was left alone. Add --print to see the draft, or --force to replace it.")
                .arg(path));

    const ProjectDraft draft = ProjectDraft::of(folder);
    if (arguments.has("print")) {
        print(disarmed(draft.toText().bytes()));
        return Status::Fine;
    }
    if (const std::optional<WriteFailure> failure = writeAtomically(path, draft.toText().bytes()))
        return fail(failure->message);

    const auto unknown = int(std::ranges::count_if(
        draft.tiles, [](const ProjectDraft::TileEntry &entry) { return entry.behaviour == u"unknown"; }));
    Message summary = Message::tr("Wrote %1. Check its guesses against your game.").arg(path);
    if (draft.type.format->isOwnGrid())
        summary = summary.then(Message::tr("It names %n level(s).", nullptr, sizeOf(draft.levels)));
    if (!draft.hasSource)
        summary = summary.then(Message::tr("No code was found."));
    if (unknown > 0)
        summary = summary.then(
            Message::tr("Choose a behaviour for %n tile(s) with “is: unknown”, there or in the editor's Game Settings.",
                        nullptr, unknown));
    printLine(printable(summary.toString()));
    return Status::Fine;
}

} // namespace tw::cli
