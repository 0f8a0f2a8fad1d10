#pragma once

#include "app/window/menus/menu_section.h"

namespace tw {

class GameSetup;
class LevelActions;
class LevelGestures;

/// The commands on a project and its levels. They are also the levels' right-click menu.
class ProjectMenu final : public MenuSection
{
    Q_OBJECT

public:
    ProjectMenu(Workspace &workspace, QToolBar &bar, LevelActions &levels, GameSetup &setup);

    QAction *newLevelAction() const { return m_newLevel; }

    /// Carries out what the user asks for in that view.
    void serve(LevelGestures &gestures);

private:
    using LevelCommand = void (LevelActions::*)(const QString &);

    /// The level that was right-clicked, or else the current one.
    QString target() const;
    QString gameToShare() const;
    bool hasProject() const;
    bool hasTarget() const;
    QAction *addLevelCommand(const Look &look, LevelCommand command);
    void addOrderCommands();
    QAction *addSettings(GameSetup &setup);
    void addGameChoice(GameSetup &setup);
    void listLinks(QMenu &menu);
    void popUpFor(const QString &level, QPoint position, const QList<QAction *> &first);
    QAction *exclusionOf(const QStringList &levels);
    void showTabMenu(QPoint point);

    LevelActions &m_levels;
    std::optional<QString> m_clicked;
    QList<QAction *> m_levelActions;

    QAction *m_newLevel;
};

} // namespace tw
