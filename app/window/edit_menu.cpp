#include "app/window/edit_menu.h"

#include "app/window/level_actions.h"
#include "core/game/header_objects.h"
#include "editor/render/icons.h"
#include "editor/tools/clipboard.h"

#include <QToolBar>

namespace tw {
namespace {

#ifdef Q_OS_MACOS
/// There Cmd+H hides the application, and QKeySequence::Replace has no key.
constexpr QKeyCombination replaceKey = Qt::CTRL | Qt::ALT | Qt::Key_F;
#else
constexpr QKeyCombination replaceKey = Qt::CTRL | Qt::Key_H;
#endif

} // namespace

EditMenu::EditMenu(Workspace &workspace, QToolBar &bar, ProjectHistory &history, LevelActions &levels)
    : MenuSection(tr("&Edit"), workspace)
{
    addHistory(bar, history);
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
            return hasSelection() || (isEditing() && context().toolContext().selectedLink())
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
    const Condition hasLevel = [this] {
        return isEditing() || (!showsMap() && !this->workspace().currentLevel().isEmpty());
    };
    enabledIf(hasLevel, addCommand({tr("R&eplace Tile…"), {replaceKey}, "replace"}, [this, &levels] {
                  levels.replaceTile(showsMap() ? context().toolContext().stamp().singleTile() : std::nullopt);
              }));
}

void EditMenu::addHistory(QToolBar &bar, ProjectHistory &history)
{
    // In the middle of a gesture, Undo takes back just that.
    QAction *undo = addCommand({tr("&Undo"), {QKeySequence::Undo}, "undo"}, [this, &history] {
        if (!context().toolbox().cancel())
            history.undo();
    });
    QAction *redo =
        addCommand({tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo"}, [this, &history] {
            context().toolbox().cancel();
            history.redo();
        });
    connect(&workspace(), &Workspace::stateChanged, this, [=, this, &history] {
        const std::optional<QString> undone = history.undoText();
        const std::optional<QString> redone = history.redoText();
        undo->setEnabled(undone && !page().isPlaying());
        redo->setEnabled(redone && !page().isPlaying());
        undo->setText(undone ? tr("&Undo %1").arg(asLabel(*undone)) : tr("&Undo"));
        redo->setText(redone ? tr("&Redo %1").arg(asLabel(*redone)) : tr("&Redo"));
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
