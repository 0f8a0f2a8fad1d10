#pragma once

#include "app/window/workspace.h"

class QDockWidget;
class QMainWindow;

namespace tw {

class GameProcess;
class InsideView;
class LevelList;
class Minimap;
class PalettePanel;
class ProblemsPanel;
class PropertiesPanel;
class TextPanel;

/// The panels around the canvas, kept on the workspace's current page. They show only while a map is being edited.
class Docks final : public QObject
{
    Q_OBJECT

public:
    Docks(QMainWindow &window, Workspace &workspace, GameProcess &game);

    PalettePanel &palette() const { return *m_palette; }
    ProblemsPanel &problems() const { return *m_problems; }
    LevelList &levels() const { return *m_levels; }
    const QList<QAction *> &toggles() const { return m_toggles; }

    /// Puts each panel in its usual place.
    void arrange();

    /// As they are while a map is being edited, whatever shows now.
    QByteArray state() const;
    void showProblems();

private:
    void add(const char *name, const QString &title, QWidget *panel);
    void followPage();
    void followScreen();
    void makeRoomForText();

    QMainWindow &m_window;
    Workspace &m_workspace;
    PalettePanel *m_palette;
    Minimap *m_minimap;
    InsideView *m_inside;
    LevelList *m_levels;
    PropertiesPanel *m_properties;
    ProblemsPanel *m_problems;
    TextPanel *m_text;
    QWidget *m_output;
    QList<QAction *> m_toggles;
    QMetaObject::Connection m_revealing;
    std::optional<QByteArray> m_putAway; ///< the state to return to, while they are hidden
};

} // namespace tw
