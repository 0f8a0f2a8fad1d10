#pragma once

#include "editor/commands/command_context.h"

#include <QCoreApplication>

namespace tw {

/// The conversations about what a crashed editor left behind.
class Recovering
{
    Q_DECLARE_TR_FUNCTIONS(tw::Recovering)

public:
    explicit Recovering(const CommandContext &context);

    /// Offers to finish each step that was cut short, or to take it back. This comes before any file is opened.
    void settleSteps();

    /// Returns whether any unsaved work was opened.
    bool offerWork();

private:
    void settle(const InterruptedStep &step);
    void carryWorkThrough(const FileChanges &changes);
    void restore(const RecoveredFile &work);

    CommandContext m_context;
    Leftovers m_leftovers;
};

} // namespace tw
