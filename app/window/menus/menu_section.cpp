#include "app/window/menus/menu_section.h"

#include "core/catalog.h"
#include "core/files/paths.h"
#include "editor/render/icons.h"
#include "editor/widgets/fields.h"

#include <QToolBar>
#include <QToolButton>

namespace tw {

MenuSection::MenuSection(const QString &title, Workspace &workspace)
    : QMenu(title, workspace.window()), m_workspace(workspace)
{
}

QAction *MenuSection::addCommand(const Look &look, const std::function<void()> &perform, QMenu *menu)
{
    QAction *action = (menu ? menu : this)->addAction(look.icon.isEmpty() ? QIcon() : toolIcon(look.icon), look.text);
    action->setShortcuts(look.keys);
    if (!look.keys.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), look.keys.first().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, perform] {
        endTyping(*m_workspace.window());
        perform();
    });
    return action;
}

QAction *MenuSection::addToggle(const Look &look, const Condition &isOn, const std::function<void(bool)> &set,
                                QMenu *menu)
{
    const auto flip = [this, isOn, set] {
        set(!isOn());
        emit m_workspace.stateChanged();
    };
    QAction *action = addCommand(look, flip, menu);
    action->setCheckable(true);
    connect(&m_workspace, &Workspace::stateChanged, action, [action, isOn] { action->setChecked(isOn()); });
    return action;
}

bool MenuSection::mayHaveOwnGame() const
{
    const Project &project = m_workspace.project();
    if (m_workspace.page() && (!map().settings.command.isEmpty() || !map().settings.objects.isEmpty()))
        return true;
    return !isExample(m_workspace.currentLevel()) && (project.hasCode() || !project.hasOpenedFolder());
}

const Game &MenuSection::currentGame() const
{
    if (showsMap())
        return game();
    const LevelSummary *level = workspace().project().level(workspace().currentLevel());
    return *(level ? level->type : mainType()).game;
}

QToolButton &MenuSection::addLabelled(QToolBar &bar, QAction *action)
{
    bar.addAction(action);
    auto *button = qobject_cast<QToolButton *>(bar.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return *button;
}

QAction *MenuSection::enabledIf(const Condition &condition, QAction *action)
{
    connect(&m_workspace, &Workspace::stateChanged, action, [action, condition] { action->setEnabled(condition()); });
    return action;
}

QAction *MenuSection::visibleIf(const Condition &condition, QAction *action)
{
    connect(&m_workspace, &Workspace::stateChanged, action, [action, condition] { action->setVisible(condition()); });
    return action;
}

} // namespace tw
