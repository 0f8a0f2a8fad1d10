#pragma once

#include "app/window/workspace.h"

class QLabel;

namespace tw {

class Overview;

/// The overview, under the project's name and a count of what needs attention.
class OverviewPage final : public QWidget
{
    Q_OBJECT

public:
    OverviewPage(Workspace &workspace, QAction *newLevel, QWidget *parent = nullptr);

    Overview &overview() const { return *m_overview; }

private:
    void showSummary();

    const Project &m_project;
    QLabel *m_name;
    QLabel *m_summary;
    Overview *m_overview;
};

} // namespace tw
