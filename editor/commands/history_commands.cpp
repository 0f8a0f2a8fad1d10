#include "editor/commands/history_commands.h"

#include "editor/commands/saving.h"
#include "editor/dialogs/question.h"
#include "editor/render/icons.h"

#include <QFileInfo>

namespace tw {

HistoryCommands::HistoryCommands(const CommandContext &context) : QObject(context.window), m_context(context) {}

bool HistoryCommands::write(const Result<FileChanges> &changes, const StepLabel &label)
{
    if (changes && changes->isEmpty())
        return false;
    m_context.documents.refreshDocuments();
    const std::optional<Message> failure =
        changes ? m_context.documents.history().write(*changes, label) : changes.failure();
    if (failure)
        tell(m_context.window, label.name + "\n\n" + failure->toString());
    else
        report(tr("Done: %1").arg(label.name));
    return !failure;
}

void HistoryCommands::take(History::Direction direction, const History::Scope &scope, History::BrokenLinks brokenLinks)
{
    History &history = m_context.documents.history();
    m_context.documents.refreshDocuments();
    const Step *step = history.next(direction, scope);
    if (!step)
        return;
    const QString name = step->label.name;
    const bool rewritesLinks = step->kind == Step::Kind::Write && !step->label.relinkedFolder.isEmpty();
    if (rewritesLinks && (!saveChangedLinks(m_context) || history.nextName(direction, scope) != name))
        return;

    const QString outcome = direction == History::Direction::Undo ? tr("Undone: %1") : tr("Redone: %1");
    const auto reporting = connect(&history, &History::written, this, [&] { report(outcome.arg(name)); });
    const std::optional<History::Obstacle> obstacle = history.take(direction, scope, brokenLinks);
    disconnect(reporting);
    if (obstacle)
        offerWayRound(*obstacle, direction, scope);
}

void HistoryCommands::report(const QString &description)
{
    m_context.documents.project().listAtOnce();
    emit reported(description);
}

void HistoryCommands::offerWayRound(const History::Obstacle &obstacle, History::Direction direction,
                                    const History::Scope &scope)
{
    History &history = m_context.documents.history();
    const bool isUndo = direction == History::Direction::Undo;
    const QString name = history.nextName(direction, scope).value_or(QString());
    const QStringList paragraphs{(isUndo ? tr("“%1” was not undone.") : tr("“%1” was not redone.")).arg(name),
                                 obstacle.message.toString(),
                                 tr("Skipping gives this step up for good, so that you can go on to the next.")};

    QList<Answer> answers{{tr("Skip This Step"), QMessageBox::DestructiveRole}};
    if (obstacle.isBrokenLink)
        answers.prepend({isUndo ? tr("Undo All the Same") : tr("Redo All the Same"), QMessageBox::DestructiveRole});
    else if (!obstacle.editedPath.isEmpty())
        answers.prepend({tr("Go to %1").arg(asLabel(QFileInfo(obstacle.editedPath).fileName()))});

    const std::optional<int> answer = ask(m_context.window, paragraphs.join("\n\n"), answers);
    // A file may have been reloaded while the question was open.
    if (!answer || history.nextName(direction, scope) != name)
        return;
    if (answer == answers.size() - 1)
        history.skip(direction, scope);
    else if (obstacle.isBrokenLink)
        take(direction, scope, History::BrokenLinks::Accept);
    else
        emit openRequested(obstacle.editedPath);
}

} // namespace tw
