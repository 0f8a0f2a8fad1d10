#include "app/window/edit_menu.h"

#include "core/game/header_objects.h"
#include "editor/render/icons.h"
#include "editor/tools/clipboard.h"

#include <QToolBar>

namespace tw {

EditMenu::EditMenu(Workspace &workspace, QToolBar &bar) : MenuSection(tr("&Edit"), workspace)
{
    addHistory(bar);
    addSeparator();
    const Condition editing = [this] { return isEditing(); };
    const Condition hasSelection = [this] { return isEditing() && !selection().isEmpty(); };
    const auto copy = [this] { copyToClipboard(clipOf(map(), selection().cells())); };
    enabledIf(hasSelection, addCommand({tr("Cu&t"), {QKeySequence::Cut}}, [this, copy] {
                  copy();
                  selection().erase(tr("Cut"));
              }));
    enabledIf(hasSelection, addCommand({tr("&Copy"), {QKeySequence::Copy}}, copy));
    enabledIf(editing, addCommand({tr("&Paste"), {QKeySequence::Paste}}, [this] { paste(); }));
    enabledIf(
        [this, hasSelection] {
            return hasSelection() || context().toolContext().selectedLink()
                || (isEditing() && context().toolbox().current() == ToolKind::Object);
        },
        addCommand({tr("&Delete"), {QKeySequence::Delete, Qt::Key_Backspace}}, [this] { remove(); }));
    addSeparator();
    enabledIf(editing, addCommand({tr("Select &All"), {QKeySequence::SelectAll}}, [this] {
                  context().toolbox().choose(ToolKind::Select);
                  selection().select(map().grid().bounds());
              }));
    enabledIf(hasSelection,
              addCommand({tr("Select &None"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A}}, [this] { selection().select({}); }));
    addSeparator();
    enabledIf(editing, addCommand({tr("Flip &Left to Right"), {Qt::Key_X}, "flip-horizontal"}, [this] {
                  context().toolbox().flip(Qt::Horizontal);
              }));
    enabledIf(editing, addCommand({tr("Flip &Top to Bottom"), {Qt::Key_Y}, "flip-vertical"}, [this] {
                  context().toolbox().flip(Qt::Vertical);
              }));
}

void EditMenu::addHistory(QToolBar &bar)
{
    const auto history = [this]() -> QUndoStack & { return page().document().history(); };
    // In the middle of a gesture, Undo takes back just that.
    QAction *undo = addCommand({tr("&Undo"), {QKeySequence::Undo}, "undo"}, [this, history] {
        if (!context().toolbox().cancel())
            history().undo();
    });
    QAction *redo =
        addCommand({tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo"}, [this, history] {
            context().toolbox().cancel();
            history().redo();
        });
    connect(&workspace(), &Workspace::stateChanged, this, [=, this] {
        undo->setEnabled(isEditing() && history().canUndo());
        redo->setEnabled(isEditing() && history().canRedo());
        undo->setText(history().canUndo() ? tr("&Undo %1").arg(asLabel(history().undoText())) : tr("&Undo"));
        redo->setText(history().canRedo() ? tr("&Redo %1").arg(asLabel(history().redoText())) : tr("&Redo"));
    });
    bar.addSeparator();
    bar.addActions({undo, redo});
}

void EditMenu::paste()
{
    const Result<Clip> clip = clipFromClipboard();
    if (!clip)
        return page().notify(clip.failure().toString());
    page().setFocus();
    context().toolbox().paste(*clip);
}

void EditMenu::remove()
{
    context().toolbox().cancel();
    const bool editsObjects = context().toolbox().current() == ToolKind::Object;
    if (const auto object = editsObjects ? headerObjectAt(map(), context().toolContext().cursor()) : std::nullopt)
        page().document().apply(removeObject(*object), tr("Delete Object"));
    else if (const std::optional<Link> link = context().toolContext().selectedLink())
        page().document().apply(game().links->disconnect(map(), *link), tr("Delete Wire"));
    else
        selection().erase(tr("Delete"));
}

} // namespace tw
