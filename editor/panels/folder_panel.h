#pragma once

#include "editor/document/background_job.h"
#include "editor/panels/context_panel.h"

#include <QFileSystemWatcher>

class QTreeWidget;

namespace tw {

/// The maps of a folder, in the order that they lead to each other, with their problem counts.
class FolderPanel final : public ContextPanel
{
    Q_OBJECT

public:
    /// `files` gives the disk as overlaid by the open tabs.
    explicit FolderPanel(std::function<Files()> files, QWidget *parent = nullptr);

    /// Shown while the current map is inside it. Otherwise the map's own folder is.
    void setFolder(const QString &folder);

signals:
    void openRequested(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void attach(EditorContext &context, QObject *scope) override;
    void showFolder(const QString &folder);
    void followDocument();
    void scan();

    std::function<Files()> m_files;
    QTreeWidget *m_list;
    QString m_folder;
    QString m_chosenFolder;
    QFileSystemWatcher m_watcher;
    BackgroundJob m_job;
};

} // namespace tw
