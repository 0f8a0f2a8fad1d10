#pragma once

#include <QMainWindow>

namespace tw {

class Docks;
class DocumentManager;
class FileMenu;
class GameSetup;
class LevelActions;
class OverviewPage;
class ProjectMenu;
class Workspace;

/// Puts the workspace, the docks, the menus and the status bar together.
class MainWindow final : public QMainWindow
{
    Q_OBJECT

public:
    /// The model must outlive the window, and have no document yet.
    explicit MainWindow(DocumentManager &documents);

    Workspace &workspace() const { return *m_workspace; }
    /// Opens these, or else the files of the last run, and offers what a crashed editor left.
    void begin(const QStringList &paths);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectPanels(GameSetup &setup, LevelActions &levels);
    void addScreens(FileMenu &files, ProjectMenu &project, OverviewPage &overview);

    Workspace *m_workspace;
    Docks *m_docks = nullptr;
};

} // namespace tw
