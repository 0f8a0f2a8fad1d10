#include "app/cli/checker.h"

#include <QFileInfo>
#include <QtConcurrentRun>

#include <deque>

namespace tw::cli {
namespace {

/// Examines files in their order, with the next few under way on other threads.
class Lookahead
{
public:
    using Examiner = std::function<Finding(const Candidate &)>;

    Lookahead(QList<Candidate> candidates, size_t depth, Examiner examiner)
        : m_waiting(std::move(candidates)), m_depth(depth), m_examiner(std::move(examiner))
    {
    }

    Finding next()
    {
        if (m_depth == 0)
            return m_examiner(m_waiting.takeFirst());
        while (!m_waiting.isEmpty() && m_started.size() <= m_depth)
            m_started.push_back(QtConcurrent::run(m_examiner, m_waiting.takeFirst()));
        Finding finding = m_started.front().takeResult();
        m_started.pop_front();
        return finding;
    }

private:
    QList<Candidate> m_waiting;
    size_t m_depth;
    Examiner m_examiner;
    std::deque<QFuture<Finding>> m_started;
};

} // namespace

Checker::Checker(const Arguments &arguments, Report *report)
    : m_arguments(arguments), m_context(arguments.context()), m_report(report)
{
}

Status Checker::run(const Treatment &treat)
{
    QList<Summary> summaries;
    for (const QString &path : m_arguments.operands()) {
        if (const Summary summary = checkPath(path, treat); summary.files + summary.skipped > 0)
            summaries.append(summary);
    }
    m_progress.clear();
    if (m_report)
        m_report->finish(summaries);
    return m_status;
}

Summary Checker::checkPath(const QString &path, const Treatment &treat)
{
    QStringList unreadable;
    const QList<Candidate> candidates = candidatesFor(path, m_context, unreadable);
    for (const QString &folder : std::as_const(unreadable))
        recordFailure(Message::tr("Cannot list the folder %1.").arg(folder));

    // A treatment may rewrite a file that a later one depends on, so then nothing is read early.
    constexpr size_t filesAhead = 3;
    Lookahead findings(candidates, treat || candidates.size() == 1 ? 0 : filesAhead,
                       [this, excluded = m_arguments.values("exclude")](const Candidate &candidate) {
                           return examine(candidate, m_context, excluded);
                       });
    Summary summary{path};
    for (const Candidate &candidate : candidates) {
        m_progress.show(
            Message::tr("Checking file %1 of %2").arg(summary.files + summary.skipped + 1).arg(candidates.size()));
        Finding finding = findings.next();
        if (const auto *failure = std::get_if<Message>(&finding)) {
            recordFailure(*failure);
        } else if (const auto *skipped = std::get_if<Skipped>(&finding)) {
            ++summary.skipped;
            if (m_report)
                m_report->skip(*skipped);
        } else {
            auto &file = std::get<Examined>(finding);
            if (const std::optional<Message> untreated = treat && file.isLevel ? treat(file, candidate) : std::nullopt)
                recordFailure(*untreated);
            record(file, summary);
        }
    }
    if (summary.files == 0 && QFileInfo(path).isDir())
        recordFailure(Message::tr("There is no map in the folder %1.").arg(path));
    return summary;
}

void Checker::record(const Examined &file, Summary &summary)
{
    ++summary.files;
    summary.errors += countOf(file.diagnostics, Severity::Error);
    summary.warnings += countOf(file.diagnostics, Severity::Warning);
    if (summary.errors > 0 || (summary.warnings > 0 && m_arguments.has("strict")))
        m_status = std::max(m_status, Status::MapErrors);
    if (!file.diagnostics.isEmpty())
        m_progress.clear();
    if (m_report)
        m_report->add(file);

    const Settings &settings = file.map.settings;
    if (!settings.path.isEmpty() && !m_projectsSeen.contains(settings.path)) {
        m_projectsSeen.insert(settings.path);
        if (const Examined project = examineProject(file.map); !project.diagnostics.isEmpty())
            record(project, summary);
    }
}

void Checker::recordFailure(const Message &message)
{
    m_progress.clear();
    m_status = fail(message);
}

} // namespace tw::cli
