#include "app/window/menus/help_menu.h"

#include "app/cli/arguments.h"
#include "editor/dialogs/question.h"

namespace tw {

HelpMenu::HelpMenu(Workspace &workspace, const QMenuBar &menus) : MenuSection(tr("&Help"), workspace)
{
    const auto list = [this, &menus](const QString &title, const CommandList::Gestures &extra) {
        CommandList dialog(title, menus, extra, this->workspace().window());
        dialog.exec();
        if (QAction *action = dialog.chosen())
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    };
    addCommand({tr("Search the &Commands…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}}, [list] { list(tr("Commands"), {}); });
    addCommand({tr("&Shortcuts"), {Qt::Key_F1}}, [list] { list(tr("Shortcuts"), gestures()); });
    enabledIf([&workspace] { return workspace.page() != nullptr; }, addCommand({tr("How to &Play This Game")}, [this] {
                  tell(this->workspace().window(), game().simulation.help.toString(), QMessageBox::NoIcon);
              }));
    addCommand({tr("&About Tilewright")}, [this] {
        tell(this->workspace().window(),
             "Tilewright " + cli::version() + "\n\n" + tr("A level editor for games whose levels are text files.")
                 + "\n\n"
                 + tr("The example map1.txt is from EPFL's course CS-112(j), and the maze calculator.lay from the game "
                      "for the NumWorks calculator at nsi.xyz."),
             QMessageBox::NoIcon);
    })->setMenuRole(QAction::AboutRole);
}

CommandList::Gestures HelpMenu::gestures()
{
    return {{tr("Pick a tile, or capture a stamp"), tr("Right click, right drag")},
            {tr("Draw a line"), tr("Shift+click")},
            {tr("Pan"), tr("Space+drag, middle drag, wheel")},
            {tr("Zoom about the pointer"), tr("Ctrl+wheel, pinch")},
            {tr("Add to the selection"), tr("Shift+drag")},
            {tr("Subtract from the selection"), tr("Ctrl+Shift+drag")},
            {tr("Move or copy the selection"), tr("Drag, Ctrl+drag, arrows")},
            {tr("Resize the map"), tr("Drag its edge")},
            {tr("See the player's jump from a cell"), tr("Hold Ctrl")},
            {tr("Open the next map"), tr("Double click on the exit")},
            {tr("Cancel a gesture, deselect, clear the trail"), tr("Esc")},
            {tr("Move the cell cursor, by one or by eight"), tr("Arrows, Ctrl+arrows")},
            {tr("Click or drag at the cell cursor"), tr("Enter, Shift+arrows")},
            {tr("Pick or capture at the cell cursor"), tr("Alt+Enter, Alt+Shift+arrows")},
            {tr("In play: rewind"), tr("Hold Backspace")},
            {tr("In play: pause, step, slow, hitboxes, restart, mute"), "P, N, T, H, R, M"},
            {tr("In play: the monsters' targets"), "G"}};
}

} // namespace tw
