#pragma once

#include "core/project/background_job.h"
#include "core/project/probe/measurement.h"
#include "editor/dialogs/form_dialog.h"

class QProgressBar;

namespace tw {

/// Runs the experiments on the user's game, and shows what they would change in its project file. It writes nothing.
/// It rejects itself if nothing at all could be measured.
class MeasureDialog final : public FormDialog
{
    Q_OBJECT

public:
    /// Starts the game at once.
    MeasureDialog(const probe::Measurement::Request &request, QWidget *parent);

    /// Empty if the user cancelled before the end.
    const probe::Measurement &measurement() const { return m_measurement; }

private:
    void showFindings(const probe::Measurement &measurement);
    QWidget *changeTable() const;
    QWidget *missedList() const;

    LoadContext m_context;
    probe::Measurement m_measurement;
    QLabel *m_headline;
    QProgressBar *m_progress;
    BackgroundJob m_job;
};

} // namespace tw
