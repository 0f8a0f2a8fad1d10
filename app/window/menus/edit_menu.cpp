#include "app/window/menus/edit_menu.h"

#include "core/game/header/header_objects.h"
#include "editor/commands/level_actions.h"
#include "editor/tools/clipboard.h"
#include "editor/widgets/fields.h"
#include "editor/widgets/history_action.h"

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

EditMenu::EditMenu(Workspace &workspace, QToolBar &bar, LevelActions &levels) : MenuSection(tr("&Edit"), workspace)
{
    bar.addSeparator();
    bar.addActions({addHistory(History::Direction::Undo), addHistory(History::Direction::Redo)});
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
    enabledIf(hasLevel,
              addCommand({tr("R&eplace Tile…"), {replaceKey}, "replace"}, [this, &levels] { replaceTile(levels); }));
}

QAction *EditMenu::addHistory(History::Direction direction)
{
    auto *action = new HistoryAction(direction, this);
    addAction(action);
    connect(action, &QAction::triggered, this, [this, direction] {
        endTyping(*workspace().window());
        // In the middle of a gesture, Undo takes back just that.
        const bool hadGesture = showsMap() && context().toolbox().cancel();
        if (!hadGesture || direction == History::Direction::Redo)
            workspace().history().take(direction, workspace().historyScope());
    });
    connect(&workspace(), &Workspace::stateChanged, action, [this, action, direction] {
        action->setStep(workspace().documents().history().nextName(direction, workspace().historyScope()));
        if (workspace().isPlaying())
            action->setEnabled(false);
    });
    return action;
}

void EditMenu::replaceTile(LevelActions &levels)
{
    if (showsMap()) {
        context().toolbox().cancel();
        levels.replaceTile(document(), selection().cells(), context().toolContext().stamp().singleTile());
    } else if (Document *level = workspace().openCurrentLevel()) {
        levels.replaceTile(*level, std::nullopt, std::nullopt);
    }
}

void EditMenu::paste()
{
    const Result<Clip> clip = clipFromClipboard(map().format->alphabet());
    if (!clip)
        return document().notify({clip.failure().toString()});
    page().setFocus();
    context().toolbox().paste(*clip);
}

void EditMenu::remove()
{
    context().toolbox().cancel();
    const bool editsObjects = context().toolbox().current() == ToolKind::Object;
    if (const auto object = editsObjects ? headerObjectAt(map(), context().toolContext().cursor()) : std::nullopt)
        document().apply(removeObject(*object), tr("Delete Object"));
    else if (const std::optional<Link> link = context().toolContext().selectedLink())
        document().apply(map().headerFeatures().links->disconnect(map(), *link), tr("Delete Wire"));
    else
        selection().erase(tr("Delete"));
}

} // namespace tw
