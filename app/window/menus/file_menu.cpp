#include "app/window/menus/file_menu.h"

#include "app/window/exporting.h"
#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/project/folder.h"
#include "core/project/order/new_level.h"
#include "editor/commands/saving.h"
#include "editor/commands/stored_state.h"
#include "editor/dialogs/new_game_dialog.h"
#include "editor/dialogs/new_map_dialog.h"
#include "editor/dialogs/question.h"
#include "editor/render/icons.h"

#include <QFileDialog>
#include <QToolBar>

namespace tw {

FileMenu::FileMenu(Workspace &workspace, QToolBar &bar) : MenuSection(tr("&File"), workspace)
{
    bar.addAction(addCommand({tr("&Welcome and Examples"), {}, "home"},
                             [&workspace] { workspace.showScreen(Workspace::Screen::Welcome); }));
    addSeparator();
    addCommand({tr("New &Game…")}, [this] { newGame(); });
    addCommand({tr("&New Map…"), {QKeySequence::New}, "new"}, [this] { newMap(); });
    addCommand({tr("Open &Folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, "folder"}, [this] { openFolder(); });
    bar.addAction(addCommand({tr("&Open…"), {QKeySequence::Open}, "open"}, [this] { openMaps(); }));
    QMenu *recent = addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    addSeparator();

    const auto save = [this, &workspace] {
        Document *document = workspace.openCurrentLevel();
        if (document && Saving(commandContext(), *document).save())
            stored::addRecentFile(document->map().path);
    };
    const auto saveAs = [this] {
        if (Saving(commandContext(), document()).saveAs())
            stored::addRecentFile(map().path);
    };
    bar.addAction(enabledIf(
        [this, &workspace] { return showsMap() || workspace.documents().documentAt(workspace.currentLevel()); },
        addCommand({tr("&Save"), {QKeySequence::Save}, "save"}, save)));
    needingMap(addCommand({tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}}, saveAs));
    addCommand({tr("Save A&ll"), {Qt::CTRL | Qt::ALT | Qt::Key_S}, "save-all"}, [this] { saveAll(commandContext()); });
    QMenu *exports = addMenu(tr("&Export"));
    needingMap(exports->menuAction());
    connect(exports, &QMenu::aboutToShow, this, [this, exports] { listExports(*exports); });
    addSeparator();

    needingMap(addCommand({tr("&Close"), {Qt::CTRL | Qt::Key_W}}, [this] {
        // What fills the window is then the game, which may be in another level than the tab.
        if (page().isPlaying())
            page().editPlayedLevel();
        else
            closeDocument(commandContext(), document());
    }));
    addCommand({tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [&workspace] {
        workspace.window()->close();
    })->setMenuRole(QAction::QuitRole);
}

void FileMenu::newGame()
{
    const QString last = stored::recentProjects().value(0);
    NewGameDialog dialog(last.isEmpty() ? QDir::homePath() : QFileInfo(last).path(), workspace().window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Result<FileChanges> files = rebased(dialog.game().files());
    if (const std::optional<Message> failure = files ? applyChanges(*files) : files.failure())
        tell(workspace().window(), failure->toString());
    else
        workspace().open(dialog.game().folder);
}

void FileMenu::openFolder()
{
    if (const QString folder =
            QFileDialog::getExistingDirectory(workspace().window(), tr("Open Folder"), startFolder());
        !folder.isEmpty())
        workspace().open(folder);
}

void FileMenu::newMap()
{
    NewMapDialog dialog(workspace().page() ? map().type() : mainType(), workspace().window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    // It is likely to be saved with the project's other levels, so it has their tiles and their ways.
    const Project &project = workspace().project();
    const QString folder = project.usualFolder();
    workspace().add(dialog.map(project.untitledContext(folder), project.modelsFor(dialog.type(), folder)));
}

QString FileMenu::startFolder() const
{
    return QFileInfo(workspace().documents().suggestedPath(workspace().page() ? map() : Map(), {})).path();
}

void FileMenu::openMaps()
{
    QStringList patterns;
    for (const MapType type : standardTypes())
        patterns.append("*." + type.format->suffix());
    patterns.removeDuplicates();
    const QStringList filters{tr("Maps (%1)").arg(patterns.join(' ')),
                              tr("Tiled maps and bit rows, to import (*.tmx *.py)"), tr("All files (*)")};
    for (const QString &path :
         QFileDialog::getOpenFileNames(workspace().window(), tr("Open"), startFolder(), filters.join(";;")))
        workspace().open(path);
}

void FileMenu::listRecent(QMenu &menu)
{
    menu.clear();
    for (const QString &path : stored::recentProjects().mid(0, 4) + stored::recentFiles()) {
        if (FileSystem().has(path))
            addCommand({asLabel(QDir::toNativeSeparators(path))}, [this, path] { workspace().open(path); }, &menu);
    }
    if (menu.isEmpty())
        menu.addAction(tr("No Recent Files"))->setEnabled(false);
}

void FileMenu::listExports(QMenu &menu)
{
    menu.clear();
    if (!showsMap())
        return;
    for (const ExportFormat &format : Exporting(commandContext(), document()).formats())
        addCommand(
            {format.description + "…"}, [this, format] { Exporting(commandContext(), document()).exportAs(format); },
            &menu);
}

} // namespace tw
