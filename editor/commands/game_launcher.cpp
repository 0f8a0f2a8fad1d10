#include "editor/commands/game_launcher.h"

#include "core/project/draft/draft.h"
#include "core/settings/settings_edit.h"
#include "editor/commands/game_consent.h"
#include "editor/commands/game_setup.h"
#include "editor/commands/saving.h"
#include "editor/commands/stored_state.h"
#include "editor/dialogs/text_dialog.h"

#include <QFileInfo>

namespace tw {

GameLauncher::GameLauncher(const CommandContext &context, GameSetup &setup)
    : QObject(context.window), m_context(context), m_setup(setup)
{
}

void GameLauncher::run(Document &document)
{
    if (!Saving(m_context, document).ensureSaved() || !saveAll(m_context))
        return;
    m_context.documents.project().refresh();
    if (document.map().settings.command.isEmpty() && !askForCommand(document))
        return;

    // Copies, since the project file may change while the question is on the screen.
    const QStringList command = document.map().settings.command;
    const QString folder = QFileInfo(document.map().settings.path).absolutePath();
    if (command.isEmpty() || !confirmRunning(m_context.window, folder, command))
        return;
    const QString python = stored::pythonFor(folder);
    const Result<probe::GameCommand> chosen = probe::GameCommand::of(folder, command, python);
    m_process.start(
        GameProcess::wordsFor(chosen && !python.isEmpty() ? chosen->words() : command, folder, document.map().path),
        folder);
    if (command.filter("{map}").isEmpty())
        m_process.remark(tr("The command has no {map}, so your game starts as it always does, and not in “%1”.")
                             .arg(document.title()));
}

bool GameLauncher::askForCommand(Document &document)
{
    const Map &map = document.map();
    const QString folder = probe::gameFolderOf(map, m_context.documents.project().rootFor(map.path));
    const QString usual = commandLineOf(pythonCommandIn(folder) << "main.py" << "{map}");
    const std::optional<QString> line =
        TextDialog::ask({tr("Run in My Game"), tr("&Command:"), usual, tr("Set the Command"),
                         tr("This project does not say yet how its game is started. The command runs in the project's "
                            "folder, with no shell. {map} stands for the level's file.")},
                        m_context.window);
    return line && m_setup.change(document, "command", wordList(QProcess::splitCommand(*line)), tr("Set the Command"));
}

} // namespace tw
