#include "app/window/game_launcher.h"

#include "app/window/game_setup.h"
#include "app/window/saving.h"
#include "app/window/stored_state.h"
#include "core/project/draft.h"
#include "core/settings/settings_edit.h"
#include "editor/dialogs/question.h"
#include "editor/dialogs/text_dialog.h"

#include <QDir>

namespace tw {

void GameLauncher::run()
{
    Page &page = m_workspace.currentLevelPage();
    m_workspace.showScreen(Workspace::Screen::Editor);
    page.stopPlaying();
    if (!Saving(m_workspace, page).ensureSaved() || !m_workspace.saveAll())
        return;
    m_workspace.project().refresh();
    if (page.map().settings.command.isEmpty() && !askForCommand())
        return;

    // Copies, since the project file may change while the question is on the screen.
    const QStringList command = page.map().settings.command;
    const QString folder = QFileInfo(page.map().settings.path).absolutePath();
    if (command.isEmpty() || !confirm(folder, command))
        return;
    m_process.start(GameProcess::wordsFor(command, folder, page.map().path), folder);
    if (command.filter("{map}").isEmpty())
        m_process.remark(tr("The command has no {map}, so your game starts as it always does, and not in “%1”.")
                             .arg(page.document().title()));
}

bool GameLauncher::askForCommand()
{
    const Map &map = m_workspace.page().map();
    const QString folder = map.settings.path.isEmpty() ? m_workspace.project().rootFor(map.path)
                                                       : QFileInfo(map.settings.path).absolutePath();
    const QString usual = commandLineOf(pythonCommandIn(folder) << "main.py" << "{map}");
    const std::optional<QString> line =
        TextDialog::ask({tr("Run in My Game"), tr("&Command:"), usual, tr("Set the Command"),
                         tr("This project does not say yet how its game is started. The command runs in the project's "
                            "folder, with no shell. {map} stands for the level's file.")},
                        m_workspace.window());
    return line && m_setup.change("command", wordList(QProcess::splitCommand(*line)), tr("Set the Command"));
}

bool GameLauncher::confirm(const QString &folder, const QStringList &command)
{
    // What the user cannot see whole, the user cannot agree to.
    constexpr qsizetype longestShown = 1000;
    if (stored::isTrusted(folder, command))
        return true;
    const QString line = printable(commandLineOf(command));
    if (line.size() > longestShown) {
        tell(m_workspace.window(),
             tr("The project's command is longer than %1 characters, and is not run.").arg(longestShown));
        return false;
    }
    const bool agrees =
        askWarily(m_workspace.window(),
                  tr("This project asks to run:\n\n%1\n\nin %2. It can do anything that you can. Run it only "
                     "if you trust where the project came from.")
                      .arg(line, printable(QDir::toNativeSeparators(folder))),
                  tr("&Run"));
    if (agrees)
        stored::trust(folder, command);
    return agrees;
}

} // namespace tw
