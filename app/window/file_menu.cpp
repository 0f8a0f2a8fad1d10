#include "app/window/file_menu.h"

#include "app/window/exporting.h"
#include "app/window/saving.h"
#include "app/window/stored_state.h"
#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/project/folder.h"
#include "editor/dialogs/new_map_dialog.h"
#include "editor/render/icons.h"

#include <QFileDialog>
#include <QToolBar>
#include <QToolButton>

namespace tw {

FileMenu::FileMenu(Workspace &workspace, QToolBar &bar) : MenuSection(tr("&File"), workspace)
{
    bar.addAction(addCommand({tr("&New…"), {QKeySequence::New}, "new"}, [this] { newMap(); }));
    bar.addAction(addCommand({tr("&Open…"), {QKeySequence::Open}, "open"}, [this] { openMaps(); }));
    addCommand({tr("Open &Folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}}, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(&page(), tr("Open Folder"), startFolder());
            !folder.isEmpty())
            this->workspace().open(folder);
    });
    QMenu *recent = addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    QMenu *examples = addExamples();
    addSeparator();
    bar.addAction(addCommand({tr("&Save"), {QKeySequence::Save}, "save"},
                             [this] { afterSaving(Saving(this->workspace(), page()).save()); }));
    addCommand({tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
               [this] { afterSaving(Saving(this->workspace(), page()).saveAs()); });
    QMenu *exports = addMenu(tr("&Export"));
    connect(exports, &QMenu::aboutToShow, this, [this, exports] { listExports(*exports); });
    addSeparator();
    addCommand({tr("&Close"), {Qt::CTRL | Qt::Key_W}}, [this] { this->workspace().closePage(page()); });
    addCommand({tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [this] {
        page().window()->close();
    })->setMenuRole(QAction::QuitRole);

    bar.addAction(examples->menuAction());
    auto *button = qobject_cast<QToolButton *>(bar.widgetForAction(examples->menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(&workspace, &Workspace::fileUsed, this, stored::addRecentFile);
}

void FileMenu::newMap()
{
    NewMapDialog dialog(*map().game, &page());
    if (dialog.exec() != QDialog::Accepted)
        return;
    // It is likely to be saved beside the maps that are open, so it has their project's tiles.
    LoadContext context = workspace().project().diskContext();
    if (const QString folder = workspace().project().folder(); isOnDisk(folder))
        context.overrides.untitledFolder = isOnDisk(map().path) ? QFileInfo(map().path).path() : folder;
    workspace().add(dialog.map(context));
}

QString FileMenu::startFolder() const
{
    return QFileInfo(workspace().suggestedPath(map(), {})).path();
}

void FileMenu::openMaps()
{
    QStringList patterns;
    for (const Game *game : games())
        patterns.append("*." + game->suffix());
    const QStringList filters{tr("Maps (%1)").arg(patterns.join(' ')),
                              tr("Tiled maps and bit rows, to import (*.tmx *.py)"), tr("All files (*)")};
    for (const QString &path : QFileDialog::getOpenFileNames(&page(), tr("Open"), startFolder(), filters.join(";;")))
        workspace().open(path);
}

QMenu *FileMenu::addExamples()
{
    QMenu *menu = addMenu(toolIcon("examples"), tr("E&xamples"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        if (!menu->isEmpty())
            return;
        const QStringList paths = FolderListing::of(":/maps").files;
        for (const Game *game : games()) {
            menu->addSection(game->name.toString());
            for (const QString &path : paths) {
                if (gameWithSuffix(path) == game && !ownerOfSideFile(path))
                    addCommand({path.section('/', 2)}, [this, path] { workspace().open(path); }, menu);
            }
        }
    });
    return menu;
}

void FileMenu::listRecent(QMenu &menu)
{
    menu.clear();
    for (const QString &path : stored::recentFiles())
        addCommand({asLabel(QDir::toNativeSeparators(path))}, [this, path] { workspace().open(path); }, &menu);
    if (menu.isEmpty())
        menu.addAction(tr("No Recent Files"))->setEnabled(false);
}

void FileMenu::listExports(QMenu &menu)
{
    menu.clear();
    for (const ExportFormat &format : Exporting(workspace(), page()).formats())
        addCommand(
            {format.description + "…"}, [this, format] { Exporting(workspace(), page()).exportAs(format); }, &menu);
}

void FileMenu::afterSaving(bool isSaved)
{
    if (isSaved)
        stored::addRecentFile(map().path);
}

} // namespace tw
