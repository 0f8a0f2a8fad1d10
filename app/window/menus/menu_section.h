#pragma once

#include "app/window/workspace.h"

#include <QMenu>

class QToolBar;
class QToolButton;

namespace tw {

/// One menu of the main window. A subclass adds its commands, which act on the current page.
class MenuSection : public QMenu
{
    Q_OBJECT

protected:
    using Condition = std::function<bool()>;

    struct Look
    {
        QString text;
        QList<QKeySequence> keys{};
        QString icon{};
    };

    MenuSection(const QString &title, Workspace &workspace);

    Workspace &workspace() const { return m_workspace; }
    const CommandContext &commandContext() const { return m_workspace.commandContext(); }

    // These five need a current document.
    Page &page() const { return *m_workspace.page(); }
    Document &document() const { return page().document(); }
    EditorContext &context() const { return page().context(); }
    const Map &map() const { return page().map(); }
    const Game &game() const { return *map().game; }
    bool showsMap() const { return m_workspace.shownPage() != nullptr; }
    bool isEditing() const { return showsMap() && !page().isPlaying(); }

    // These two go by the overview's selection while that shows.
    bool hasCurrentLevel() const { return showsMap() || !m_workspace.currentLevel().isEmpty(); }
    const Game &currentGame() const;

    /// False in an example, and in a folder with no code and no command: there is then only our own player.
    bool mayHaveOwnGame() const;

    /// Disables the action on the screens that show no map, and returns it.
    QAction *needingMap(QAction *action)
    {
        return enabledIf([this] { return showsMap(); }, action);
    }

    /// False while there is no current document.
    Condition ofMap(const Condition &condition) const
    {
        return [this, condition] { return m_workspace.page() && condition(); };
    }

    /// Adds the action as a button with its text beside its icon.
    static QToolButton &addLabelled(QToolBar &bar, QAction *action);

    QAction *addCommand(const Look &look, const std::function<void()> &perform, QMenu *menu = nullptr);
    /// `isOn` says whether the command is checked; triggering it passes the new state.
    QAction *addToggle(const Look &look, const Condition &isOn, const std::function<void(bool)> &set,
                       QMenu *menu = nullptr);
    /// Each returns the action. Conditions are looked at whenever the workspace's state changes.
    QAction *enabledIf(const Condition &condition, QAction *action);
    QAction *visibleIf(const Condition &condition, QAction *action);
    QAction *visibleIfMap(const Condition &condition, QAction *action) { return visibleIf(ofMap(condition), action); }

private:
    Workspace &m_workspace;
};

} // namespace tw
