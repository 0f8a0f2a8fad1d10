#pragma once

#include "core/project/project.h"
#include "editor/panels/context_panel.h"

class QTreeWidget;

namespace tw {

/// The maps of a folder, in the order that they lead to each other, with their problem counts.
class FolderPanel final : public ContextPanel
{
    Q_OBJECT

public:
    explicit FolderPanel(const Project &project, QWidget *parent = nullptr);

signals:
    void openRequested(const QString &path);

private:
    void attach(EditorContext &context, QObject *scope) override;
    void showLevels();

    const Project &m_project;
    QTreeWidget *m_list;
};

} // namespace tw
