#pragma once

#include "app/window/workspace.h"

class QLabel;

namespace tw {

class Overview;
class TrialResults;

/// The overview, under the project's name and a count of what needs attention.
class OverviewPage final : public QWidget
{
    Q_OBJECT

public:
    /// Each of the commands has a button, for as long as it is visible.
    OverviewPage(Workspace &workspace, const TrialResults &trials, const QList<QAction *> &commands,
                 QWidget *parent = nullptr);

    Overview &overview() const { return *m_overview; }

private:
    void showSummary();

    const Project &m_project;
    const TrialResults &m_trials;
    QLabel *m_name;
    QLabel *m_summary;
    Overview *m_overview;
};

} // namespace tw
