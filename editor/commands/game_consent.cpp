#include "editor/commands/game_consent.h"

#include "editor/commands/stored_state.h"
#include "editor/dialogs/question.h"
#include "editor/project/game_process.h"

#include <QDir>
#include <QFileDialog>

namespace tw {

bool confirmRunning(QWidget *window, const QString &folder, const QStringList &command)
{
    // What the user cannot see whole, the user cannot agree to.
    constexpr qsizetype longestShown = 1000;
    if (stored::isTrusted(folder, command))
        return true;
    const QString line = printable(commandLineOf(command));
    if (line.size() > longestShown) {
        tell(window,
             Message::tr("The project's command is longer than %1 characters, and is not run.")
                 .arg(longestShown)
                 .toString());
        return false;
    }
    const Message question =
        Message::tr("This project asks to run:\n\n%1\n\nin %2. It can do anything that you can. Run it only "
                    "if you trust where the project came from.")
            .arg(line)
            .arg(printable(QDir::toNativeSeparators(folder)));
    if (!askWarily(window, question.toString(), Message::tr("&Run").toString()))
        return false;
    stored::trust(folder, command);
    return true;
}

std::optional<probe::GameCommand> agreedCommandFor(const CommandContext &context, const Map &map)
{
    // Copies, since the project file may change while the question is on the screen.
    const QString folder = probe::gameFolderOf(map, context.documents.project().rootFor(map.path));
    const QStringList written = map.settings.command;
    Result<probe::GameCommand> command = probe::GameCommand::of(folder, written);
    if (!command) {
        tell(context.window, printable(command.failure().toString()));
        return std::nullopt;
    }
    if (!confirmRunning(context.window, folder, written.isEmpty() ? command->words() : written))
        return std::nullopt;
    if (const QString python = stored::pythonFor(folder); !python.isEmpty())
        command->interpreter = {python};
    return *command;
}

bool offerOtherPython(QWidget *window, const QString &folder, const Message &why)
{
    const QString advice = Message::tr("If you run your game with another Python, choose that one.").toString();
    if (!ask(window, printable(why.toString()) + "\n\n" + advice, {{Message::tr("Choose &Python…").toString()}}))
        return false;
    const QString python = QFileDialog::getOpenFileName(window, Message::tr("Choose Your Game's Python").toString(),
                                                        folder, {}, nullptr, QFileDialog::DontResolveSymlinks);
    if (!python.isEmpty())
        stored::setPython(folder, python);
    return !python.isEmpty();
}

} // namespace tw
