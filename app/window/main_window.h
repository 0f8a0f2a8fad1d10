#pragma once

#include "core/files/paths.h"
#include "core/settings/settings.h"

#include <QMainWindow>

namespace tw {

class Docks;
class FileMenu;
class ProjectMenu;
class Workspace;

/// Puts the workspace, the docks, the menus and the status bar together.
class MainWindow final : public QMainWindow
{
    Q_OBJECT

public:
    /// Has no map yet: call begin() before the event loop runs.
    explicit MainWindow(const Overrides &overrides = {});
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Workspace &workspace() const { return *m_workspace; }
    /// Opens these, or else the files of the last run, or else shows the welcome page. Then offers any recovered work.
    void begin(const QStringList &paths);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addScreens(FileMenu &files, ProjectMenu &project);
    void showTitle();

    Workspace *m_workspace;
    Docks *m_docks = nullptr;
};

} // namespace tw
