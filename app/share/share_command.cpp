#include "app/share/share_command.h"

#include "app/cli/arguments.h"
#include "app/share/shared_game.h"
#include "app/share/web_page.h"

#include <QDir>

namespace tw::cli {

Status shareGame(const QStringList &words)
{
    Arguments arguments(
        "share [OPTIONS] [FOLDER|FILE]",
        Message::tr("Writes one web page that plays the whole game, with nothing installed. First it says\n"
                    "which levels have errors or cannot be won."));
    arguments.addOption("output", "FILE",
                        Message::tr("The page to write. The default is named after the game's title."));
    arguments.addFlag("strict", Message::tr("Write nothing if there is anything to say, and exit with 1."));
    arguments.addForce();
    if (const std::optional<Status> status = arguments.parse(words, 0, 1))
        return *status;
    const Result<WebPlayer> player = WebPlayer::find();
    if (!player)
        return fail(player.failure());
    const Result<SharedGame> game = SharedGame::at(arguments.operands().value(0, "."), arguments.context());
    if (!game)
        return fail(game.failure());
    const QString path = literalPath(arguments.value("output", game->fileName()));
    if (QFileInfo(path).size() > 0 && !WebPlayer::hasWritten(path)) {
        const Message refusal = Message::tr("%1 is not a page that Tilewright wrote, so it was left alone.").arg(path);
        if (const std::optional<Status> status = arguments.unlessForced(refusal))
            return *status;
    }

    const QList<Message> warnings = game->warnings({QDeadlineTimer(SharedGame::checkingTime)});
    for (const Message &warning : warnings)
        printNote(printable(warning.toString()));
    if (!warnings.isEmpty() && arguments.has("strict"))
        return Status::MapErrors;
    const Result<QByteArray> page = player->pageWith(game->levels, game->title);
    if (!page)
        return fail(page.failure());
    if (const std::optional<WriteFailure> failure = writeAtomically(path, *page))
        return fail(failure->message);
    printLine(printable(Message::tr("Wrote %1: %n level(s), in %2 MB.", nullptr, sizeOf(game->levels))
                            .arg(QDir::toNativeSeparators(shownPath(path)))
                            .arg(QString::number(double(page->size()) / 1e6, 'f', 1))
                            .toString()));
    return Status::Fine;
}

} // namespace tw::cli
