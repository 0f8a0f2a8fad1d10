#include "app/window/menus/play_menu.h"

#include "app/window/make_winnable.h"
#include "app/window/watch_solution.h"
#include "core/game/interfaces/side_files.h"
#include "editor/commands/game_launcher.h"
#include "editor/commands/game_trials.h"
#include "editor/commands/saving.h"
#include "editor/dialogs/question.h"
#include "editor/render/icons.h"
#include "editor/widgets/labels.h"

#include <QFileDialog>
#include <QToolBar>
#include <QToolButton>

namespace tw {

PlayMenu::PlayMenu(Workspace &workspace, QToolBar &bar, GameLauncher &launcher, GameTrials &trials)
    : MenuSection(tr("&Play"), workspace)
{
    const Condition hasLevel = [this] { return hasCurrentLevel(); };
    QAction *play = enabledIf(hasLevel, addCommand({tr("&Play"), {Qt::Key_F5}, "play"}, [this] { playOrStop(); }));
    connect(&workspace, &Workspace::stateChanged, play, [this, play] {
        if (const QString text = this->workspace().isPlaying() ? tr("Sto&p") : tr("&Play"); text != play->text()) {
            play->setText(text);
            play->setIcon(toolIcon(this->workspace().isPlaying() ? "stop" : "play"));
        }
    });
    needingMap(addCommand({tr("Play from the Pointed &Cell"), {Qt::SHIFT | Qt::Key_F5}}, [this] {
        page().play(plan({.cell = page().canvas().pointedCell().value_or(context().toolContext().cursor())}));
    }));
    enabledIf([this] { return isEditing() && page().resumableSession(); },
              addCommand({tr("&Resume with the Edits"), {Qt::Key_F6}},
                         [this] { page().play(plan({.resumed = page().resumableSession()})); }));
    QAction *run =
        enabledIf(hasLevel, addCommand({tr("Run in My &Game"), {Qt::CTRL | Qt::Key_F5}, "run"}, [this, &launcher] {
                      if (showCurrentLevel())
                          launcher.run(document());
                  }));
    QAction *stop = addCommand({tr("S&top My Game"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F5}},
                               [&launcher] { launcher.process().stop(); });
    stop->setEnabled(false);
    for (QAction *action : {run, stop})
        visibleIf([this] { return mayHaveOwnGame(); }, action);
    connect(&launcher.process(), &GameProcess::started, stop, [stop] { stop->setEnabled(true); });
    connect(&launcher.process(), &GameProcess::ended, stop, [stop] { stop->setEnabled(false); });
    addTrials(trials);
    addSeparator();
    QAction *solution = needingMap(addCommand({tr("&Watch Solution"), {Qt::Key_F7}, "solution"}, [this] {
        WatchSolution::start(page(), [this](const Replay &replay) { watch(replay); });
    }));
    enabledIf([this] { return showsMap() && MakeWinnable::isPossible(page()); },
              addCommand({tr("&Make It Winnable"), {Qt::Key_F8}}, [this] { MakeWinnable::start(page()); }));
    addSeparator();
    enabledIf([this] { return showsMap() && page().lastRun(); },
              addCommand({tr("&Save the Run as a Replay…")}, [this] { saveReplay(); }));
    needingMap(addCommand({tr("&Open a Replay…")}, [this] { openReplay(); }));

    auto *space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(space);
    addLabelled(bar, solution);
    addLabelled(bar, run);
    setAccented(addLabelled(bar, play));
}

void PlayMenu::addTrials(GameTrials &trials)
{
    const Condition canBeTried = [this] { return hasCurrentLevel() && currentGame().probing && mayHaveOwnGame(); };
    visibleIf(canBeTried, addCommand({tr("Tr&y in My Game"), {Qt::Key_F9}, "try"}, [this, &trials] {
                  if (showCurrentLevel())
                      trials.tryLevel(document());
              }));
    m_tryAll = addCommand({tr("Try &All in My Game"), {Qt::SHIFT | Qt::Key_F9}, "try"}, [this, &trials] {
        if (const Document *level = workspace().openCurrentLevel())
            trials.tryAll(level->map());
    });
    visibleIf([canBeTried, &trials] { return canBeTried() && trials.results().hasArcadeGame(); }, m_tryAll);
}

/// Returns whether there is one. It is then being edited.
bool PlayMenu::showCurrentLevel()
{
    if (!workspace().openCurrentLevel())
        return false;
    workspace().showScreen(Workspace::Screen::Editor);
    page().stopPlaying();
    return true;
}

void PlayMenu::playOrStop()
{
    if (workspace().isPlaying())
        page().editPlayedLevel();
    else if (showCurrentLevel())
        page().play(plan());
}

RunPlan PlayMenu::plan(Start start) const
{
    RunPlan plan{std::move(start)};
    const FileSystem files = workspace().project().context().files;
    const SideFiles *sideFiles = map().game->sideFiles;
    if (!sideFiles || map().path.isEmpty())
        return plan;
    const QString folder = QFileInfo(map().path).path();
    if (const auto options = files.read(sideFiles->pathIn(folder, SideFiles::Kind::Options)))
        plan.start.options = sideFiles->preferences(*options).options;
    if (const std::optional<int> ordinal = sideFiles->ordinalOf(map().path, files))
        plan.laterLevels = sideFiles->campaignIn(folder, files).mid(*ordinal + 1);
    return plan;
}

void PlayMenu::watch(const Replay &replay)
{
    page().play(plan({replay.seed}), replay.inputs());
}

void PlayMenu::saveReplay()
{
    const std::optional<Replay> replay = page().lastReplay();
    if (!replay)
        return tell(
            workspace().window(),
            tr("A replay begins at the map's own start, and this run did not. Play with F5, then save that run."));
    const QString path = askSavePath(workspace().window(), tr("Save Replay"),
                                     workspace().documents().suggestedPath(map(), "replay"), tr("Replays (*.replay)"));
    if (const std::optional<WriteFailure> failure =
            path.isEmpty() ? std::nullopt : writeAtomically(path, replay->toBytes()))
        tell(workspace().window(), failure->message.toString());
}

void PlayMenu::openReplay()
{
    const QString path = QFileDialog::getOpenFileName(
        workspace().window(), tr("Open Replay"), QFileInfo(workspace().documents().suggestedPath(map(), {})).path(),
        tr("Replays (*.replay)") + ";;" + tr("All files (*)"));
    if (path.isEmpty())
        return;
    const auto text = readText(path);
    if (const Result<Replay> replay = text ? Replay::parse(*text) : text.failure().message)
        watch(*replay);
    else
        tell(workspace().window(), replay.failure().toString());
}

} // namespace tw
