#pragma once

#include "editor/commands/command_context.h"

namespace tw {

/// Makes, undoes and redoes steps of the history, and tells the user what came of it.
class HistoryCommands final : public QObject
{
    Q_OBJECT

public:
    explicit HistoryCommands(const CommandContext &context);

    /// As one step. Tells the user, and returns false, if the changes could not be planned or made.
    bool write(const Result<FileChanges> &changes, const StepLabel &label);

    void take(History::Direction direction, const History::Scope &scope,
              History::BrokenLinks brokenLinks = History::BrokenLinks::Refuse);

signals:
    /// Of a step on the disk, whose effect may not be in sight.
    void reported(const QString &description);
    /// The user wants to see the file whose edits are in a step's way.
    void openRequested(const QString &path);

private:
    void report(const QString &description);
    void offerWayRound(const History::Obstacle &obstacle, History::Direction direction, const History::Scope &scope);

    CommandContext m_context;
};

} // namespace tw
