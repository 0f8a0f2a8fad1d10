#include "app/window/menus/project_menu.h"

#include "app/share/share_dialog.h"
#include "core/catalog.h"
#include "core/files/address.h"
#include "core/files/paths.h"
#include "editor/commands/game_setup.h"
#include "editor/commands/level_actions.h"
#include "editor/commands/saving.h"
#include "editor/project/level_list.h"
#include "editor/render/icons.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QTabBar>
#include <QToolBar>

namespace tw {

ProjectMenu::ProjectMenu(Workspace &workspace, QToolBar &bar, LevelActions &levels, GameSetup &setup)
    : MenuSection(tr("P&roject"), workspace), m_levels(levels)
{
    const auto showOverview = [&workspace](bool isOn) {
        if (!isOn)
            workspace.openCurrentLevel();
        workspace.showScreen(isOn ? Workspace::Screen::Overview : Workspace::Screen::Editor);
    };
    QAction *overview =
        enabledIf([&workspace] { return !workspace.project().folder().isEmpty(); },
                  addToggle(
                      {tr("&Overview"), {Qt::CTRL | Qt::Key_L}, "overview"},
                      [&workspace] { return workspace.screenShown() == Workspace::Screen::Overview; }, showOverview));
    addSeparator();

    const qsizetype first = actions().size();
    m_newLevel = enabledIf([this] { return hasProject(); },
                           addCommand({tr("&New Next Level…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}, "add"},
                                      [this] { m_levels.addAfter(hasTarget() ? target() : QString()); }));
    addLevelCommand({tr("D&uplicate…"), {Qt::CTRL | Qt::Key_D}, "duplicate"}, &LevelActions::duplicate);
    const auto isFile = [this] { return !Address::of(target()); };
    visibleIf(isFile, addLevelCommand({tr("&Rename…"), {Qt::Key_F2}, "rename"}, &LevelActions::rename));
    visibleIf(isFile, addLevelCommand({tr("Move to &Folder…"), {}, "folder"}, &LevelActions::moveToFolder));
    addSeparator();
    addOrderCommands();
    addSeparator();
    visibleIf(isFile, addLevelCommand({tr("Move to the &Trash"), {}, "trash"}, &LevelActions::remove));
    visibleIf(std::not_fn(isFile), addLevelCommand({tr("Dele&te from Its List"), {}, "trash"}, &LevelActions::remove));
    m_levelActions = actions().sliced(first);
    addSeparator();

    QAction *settings = addSettings(setup);
    addGameChoice(setup);
    addSeparator();
    QAction *share = enabledIf([this] { return !gameToShare().isEmpty() && !this->workspace().isPlaying(); },
                               addCommand({tr("S&hare My Game…"), {}, "share"},
                                          [this] { ShareDialog::share(commandContext(), gameToShare()); }));

    bar.addSeparator();
    addLabelled(bar, overview);
    bar.addAction(settings);
    bar.addAction(share);

    QTabBar *tabs = workspace.tabs().tabBar();
    tabs->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tabs, &QWidget::customContextMenuRequested, this, &ProjectMenu::showTabMenu);
}

/// Returns Game Settings.
QAction *ProjectMenu::addSettings(GameSetup &setup)
{
    QAction *settings = addCommand({tr("Game &Settings…"), {Qt::CTRL | Qt::Key_Comma}, "settings"}, [this, &setup] {
        if (Document *level = workspace().openCurrentLevel())
            setup.showSettings(*level);
    });
    settings->setMenuRole(QAction::NoRole);
    enabledIf([this] { return hasCurrentLevel(); }, settings);
    visibleIf([this] { return currentGame().schema.isAdjustable(); }, settings);
    visibleIf([this] { return isOnDisk(workspace().currentLevel()) && currentGame().probing && mayHaveOwnGame(); },
              addCommand({tr("&Measure My Game…"), {}, "measure"}, [this, &setup] {
                  if (const Document *level = workspace().openCurrentLevel())
                      setup.measure(Map(level->map()));
              }));
    visibleIfMap(
        [this] { return game().schema.isAdjustable() && isOnDisk(map().path) && map().settings.path.isEmpty(); },
        addCommand({tr("Draft the Settings from My Game's Code…")},
                   [this, &setup] { setup.draftSettings(document()); }));
    return settings;
}

/// The project's folder, or else the current level with all that it leads to.
QString ProjectMenu::gameToShare() const
{
    if (workspace().screenShown() == Workspace::Screen::Welcome)
        return {};
    const Project &project = workspace().project();
    const bool isInProject = project.hasOpenedFolder() || (workspace().page() && !map().settings.path.isEmpty());
    return isInProject ? project.folder() : workspace().currentLevel();
}

QString ProjectMenu::target() const
{
    const auto *list = qobject_cast<const LevelList *>(workspace().window()->focusWidget());
    return m_clicked.value_or(list ? list->currentLevel() : workspace().currentLevel());
}

bool ProjectMenu::hasProject() const
{
    return isOnDisk(workspace().project().folder()) && workspace().screenShown() != Workspace::Screen::Welcome
        && !workspace().isPlaying();
}

bool ProjectMenu::hasTarget() const
{
    return hasProject() && workspace().project().level(target());
}

QAction *ProjectMenu::addLevelCommand(const Look &look, LevelCommand command)
{
    return enabledIf([this] { return hasTarget(); },
                     addCommand(look, [this, command] { std::invoke(command, m_levels, target()); }));
}

void ProjectMenu::addOrderCommands()
{
    const auto addShift = [this](const Look &look, Side side) {
        const auto neighbour = [this, side] { return m_levels.neighbourOf(target(), side); };
        const auto shift = [=, this] {
            if (const QString other = neighbour(); !other.isEmpty())
                m_levels.drop(
                    {side == Side::Before ? LevelDrop::Kind::Before : LevelDrop::Kind::After, target(), other});
        };
        enabledIf([=, this] { return hasTarget() && !neighbour().isEmpty(); }, addCommand(look, shift));
    };
    addShift({tr("Move &Earlier"), {Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp}, "up"}, Side::Before);
    addShift({tr("Move &Later"), {Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown}, "down"}, Side::After);
    QMenu *links = addMenu(toolIcon("link"), tr("Lead t&o"));
    enabledIf([this] { return hasTarget(); }, links->menuAction());
    connect(links, &QMenu::aboutToShow, this, [this, links] { listLinks(*links); });
    addLevelCommand({tr("Take out of the Order")}, &LevelActions::unlink);
}

void ProjectMenu::addGameChoice(GameSetup &setup)
{
    QMenu *menu = addMenu(tr("&Game of These Levels"));
    const auto hasChoice = [this] { return nameableGames().contains(&game()); };
    enabledIf([this] { return isEditing(); }, visibleIfMap(hasChoice, menu->menuAction()));
    for (const Game *each : nameableGames()) {
        addToggle(
            {each->name.toString()}, ofMap([this, each] { return game().id == each->id; }),
            [this, &setup, each](bool) {
                setup.change(document(), "game", YamlValue::text(each->schema.game), tr("Change the Game"));
            },
            menu);
    }
}

void ProjectMenu::listLinks(QMenu &menu)
{
    constexpr qsizetype mostListed = 60;
    menu.clear();
    const Project &project = workspace().project();
    const LevelSummary *own = project.level(target());
    for (const LevelSummary &other : own ? project.levels() : QList<LevelSummary>()) {
        if (other.path == own->path || other.type != own->type || other.isSetAside
            || menu.actions().size() == mostListed)
            continue;
        const LevelDrop link{LevelDrop::Kind::Link, own->path, other.path};
        QAction *action = addCommand(
            {asLabel(QDir(project.folder()).relativeFilePath(other.path))}, [this, link] { m_levels.drop(link); },
            &menu);
        action->setCheckable(true);
        action->setChecked(own->nextLevel && own->nextLevel->path == other.path);
    }
}

void ProjectMenu::serve(LevelGestures &gestures)
{
    connect(&gestures, &LevelGestures::openRequested, &workspace(), &Workspace::open);
    connect(&gestures, &LevelGestures::dropped, this, [this](const LevelDrop &drop) {
        if (hasProject())
            m_levels.drop(drop);
    });
    connect(&gestures, &LevelGestures::deleteRequested, this, [this](const QString &level) {
        if (hasProject())
            m_levels.remove(level);
    });
    connect(&gestures, &LevelGestures::menuRequested, this, [this, &gestures](const QString &level, QPoint position) {
        if (const QStringList selected = gestures.selectedLevels(); selected.size() > 1 && selected.contains(level)) {
            auto *menu = new QMenu(workspace().window());
            menu->setAttribute(Qt::WA_DeleteOnClose);
            menu->addAction(exclusionOf(selected));
            menu->actions().first()->setParent(menu);
            return menu->popup(position);
        }
        auto *open = new QAction(toolIcon("open"), tr("Open"));
        open->setEnabled(!level.isEmpty());
        connect(open, &QAction::triggered, this, [this, level] { workspace().open(level); });
        popUpFor(level, position, {open, exclusionOf({level})});
    });
}

QAction *ProjectMenu::exclusionOf(const QStringList &levels)
{
    const Project &project = workspace().project();
    const bool areExcluded = std::ranges::all_of(
        levels, [&](const QString &level) { return project.level(level) && project.level(level)->isExcluded; });
    const Message text = areExcluded ? Message::tr("Include %n Level(s)", nullptr, sizeOf(levels))
                                     : Message::tr("Exclude %n Level(s)", nullptr, sizeOf(levels));
    auto *action = new QAction(text.toString());
    action->setEnabled(hasProject() && project.level(levels.first()));
    connect(action, &QAction::triggered, this, [=, this] { m_levels.setExcluded(levels, !areExcluded); });
    return action;
}

/// The menu takes `first` over.
void ProjectMenu::popUpFor(const QString &level, QPoint position, const QList<QAction *> &first)
{
    auto *menu = new QMenu(workspace().window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction *action : first)
        action->setParent(menu);
    menu->addActions(first);
    menu->addAction(tr("Copy the Path"),
                    [level] { QApplication::clipboard()->setText(QDir::toNativeSeparators(level)); })
        ->setEnabled(isOnDisk(level));
    menu->addSeparator();
    menu->addActions(m_levelActions);
    m_clicked = level;
    emit workspace().stateChanged();
    // Queued, because a menu hides before it triggers the action that was chosen.
    connect(
        menu, &QMenu::aboutToHide, this,
        [this] {
            m_clicked.reset();
            emit workspace().stateChanged();
        },
        Qt::QueuedConnection);
    menu->popup(position);
}

void ProjectMenu::showTabMenu(QPoint point)
{
    DocumentManager &documents = workspace().documents();
    const QTabBar *tabs = workspace().tabs().tabBar();
    const QPointer<Document> clicked = documents.documents().value(tabs->tabAt(point));
    if (!clicked)
        return;
    const auto closing = [&](const QString &text, bool closesOthers) {
        auto *action = new QAction(text);
        connect(action, &QAction::triggered, this, [=, this, &documents] {
            for (Document *each : QList(documents.documents())) {
                if ((each != clicked) == closesOthers && !closeDocument(commandContext(), *each))
                    return;
            }
        });
        return action;
    };
    QList<QAction *> own{closing(tr("Close"), false), closing(tr("Close the Others"), true)};
    if (documents.isForeign(*clicked) && isOnDisk(clicked->map().path)) {
        connect(own.emplace_back(new QAction(toolIcon("folder"), tr("Open Its Project"))), &QAction::triggered, this,
                [this, home = documents.project().homeOf(clicked->map())] { workspace().open(home); });
    }
    popUpFor(clicked->map().path, tabs->mapToGlobal(point), own);
}

} // namespace tw
