#pragma once

#include "app/window/workspace.h"

class QDockWidget;
class QMainWindow;

namespace tw {

class PalettePanel;
class ProblemsPanel;

/// The panels around the canvas, kept on the workspace's current page.
class Docks final : public QObject
{
    Q_OBJECT

public:
    Docks(QMainWindow &window, Workspace &workspace);

    PalettePanel &palette() const { return *m_palette; }
    ProblemsPanel &problems() const { return *m_problems; }
    const QList<QAction *> &toggles() const { return m_toggles; }
    void showProblems();

private:
    QDockWidget *add(const char *name, const QString &title, QWidget *panel, Qt::DockWidgetArea area);

    QMainWindow &m_window;
    PalettePanel *m_palette;
    ProblemsPanel *m_problems;
    QList<QAction *> m_toggles;
};

} // namespace tw
