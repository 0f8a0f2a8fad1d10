#pragma once

#include "core/project/probe/game_command.h"
#include "editor/commands/command_context.h"
#include "editor/documents/trial_results.h"

namespace tw {

/// Try in My Game: has the user's own game load levels and play the solver's runs, in the background.
class GameTrials final : public QObject
{
    Q_OBJECT

public:
    explicit GameTrials(const CommandContext &context);

    const TrialResults &results() const { return m_results; }

    // Each ends whatever was being tried.

    /// As it stands, saved or not.
    void tryLevel(Document &document);
    /// Every level of the project that is played by the same game as `model`, but none that is set aside.
    void tryAll(const Map &model);
    void cancel();

    /// What is being done. Empty while nothing is.
    const QString &progress() const { return m_progress; }

signals:
    void progressChanged();
    /// results() has a new one for this level.
    void levelTried(const QString &path);

private:
    /// All that the worker needs.
    struct Batch
    {
        Map model;
        probe::GameCommand command;
        QStringList paths;
        LoadContext context;
    };

    void start(const Map &model, const QStringList &paths);
    void work(const Batch &batch, QPromise<BackgroundJob::Delivery> &promise);
    void giveUp(const Batch &batch, const Message &why, bool mayNeedOtherPython);
    void setProgress(const Message &progress);

    CommandContext m_context;
    TrialResults m_results;
    QString m_progress;
    BackgroundJob m_job;
};

} // namespace tw
