#include "app/window/play_menu.h"

#include "app/window/make_winnable.h"
#include "app/window/saving.h"
#include "core/game/side_files.h"
#include "editor/dialogs/question.h"

#include <QFileDialog>
#include <QToolBar>
#include <QToolButton>

namespace tw {

PlayMenu::PlayMenu(Workspace &workspace, QToolBar &bar) : MenuSection(tr("&Play"), workspace)
{
    QAction *play = addCommand({tr("&Play"), {Qt::Key_F5}, "play"}, [this] { page().play(plan()); });
    addCommand({tr("Play from the Pointed &Cell"), {Qt::SHIFT | Qt::Key_F5}}, [this] {
        page().play(plan({.cell = page().canvas().pointedCell().value_or(context().toolContext().cursor())}));
    });
    enabledIf([this] { return canResume(); }, addCommand({tr("&Resume with the Edits"), {Qt::Key_F6}}, [this] {
                  page().play(plan({.resumed = &page().lastRun()->run().session()}));
              }));
    enabledIf([this] { return !isEditing(); },
              addCommand({tr("&Back to the Editor"), {}, "stop"}, [this] { page().stopPlaying(); }));
    addSeparator();
    QAction *solution =
        enabledIf([this] { return context().analyzer().solution() && context().analyzer().solution()->run; },
                  addCommand({tr("&Watch Solution"), {Qt::Key_F7}, "solution"},
                             [this] { watch(*context().analyzer().solution()->run); }));
    enabledIf([this] { return MakeWinnable::isPossible(page()); },
              addCommand({tr("&Make It Winnable"), {Qt::Key_F8}}, [this] { MakeWinnable::start(page()); }));
    addSeparator();
    enabledIf([this] { return page().lastRun() != nullptr; },
              addCommand({tr("&Save the Run as a Replay…")}, [this] { saveReplay(); }));
    addCommand({tr("&Open a Replay…")}, [this] { openReplay(); });

    bar.addSeparator();
    for (QAction *action : {play, solution}) {
        bar.addAction(action);
        qobject_cast<QToolButton *>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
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

bool PlayMenu::canResume() const
{
    const Timeline *last = page().lastRun();
    return isEditing() && last && last->run().isOnFirstLevel() && last->run().session().outcome() == Outcome::Playing;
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
            &page(),
            tr("A replay begins at the map's own start, and this run did not. Play with F5, then save that run."));
    const QString path =
        askSavePath(&page(), tr("Save Replay"), workspace().suggestedPath(map(), "replay"), tr("Replays (*.replay)"));
    if (const std::optional<WriteFailure> failure =
            path.isEmpty() ? std::nullopt : writeAtomically(path, replay->toBytes()))
        tell(&page(), failure->message.toString());
}

void PlayMenu::openReplay()
{
    const QString path =
        QFileDialog::getOpenFileName(&page(), tr("Open Replay"), QFileInfo(workspace().suggestedPath(map(), {})).path(),
                                     tr("Replays (*.replay)") + ";;" + tr("All files (*)"));
    if (path.isEmpty())
        return;
    const auto text = readText(path);
    if (const Result<Replay> replay = text ? Replay::parse(*text) : text.failure().message)
        watch(*replay);
    else
        tell(&page(), replay.failure().toString());
}

} // namespace tw
