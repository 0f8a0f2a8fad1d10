#include "editor/commands/history_commands.h"

#include "editor/commands/saving.h"
#include "editor/dialogs/question.h"
#include "editor/widgets/labels.h"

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
        emit reported(tr("Done: %1").arg(label.name));
    return !failure;
}

void HistoryCommands::take(History::Direction direction, const History::Scope &scope)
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

    const QString report = direction == History::Direction::Undo ? tr("Undone: %1") : tr("Redone: %1");
    const auto reporting = connect(&history, &History::written, this, [&] { emit reported(report.arg(name)); });
    const std::optional<History::Obstacle> obstacle = history.take(direction, scope);
    disconnect(reporting);
    if (obstacle)
        offerWayRound(name, *obstacle, [&] { history.skip(direction, scope); });
}

void HistoryCommands::offerWayRound(const QString &name, const History::Obstacle &obstacle,
                                    const std::function<void()> &skip)
{
    QList<Answer> answers{{tr("Skip This Step"), QMessageBox::DestructiveRole}};
    if (!obstacle.editedPath.isEmpty())
        answers.prepend({tr("Go to %1").arg(asLabel(QFileInfo(obstacle.editedPath).fileName()))});
    const std::optional<int> answer = ask(m_context.window, name + "\n\n" + obstacle.message.toString(), answers);
    if (answer == answers.size() - 1)
        skip();
    else if (answer)
        emit openRequested(obstacle.editedPath);
}

} // namespace tw
