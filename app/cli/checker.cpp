#include "app/cli/checker.h"

#include <QFileInfo>

namespace tw::cli {

Checker::Checker(const Arguments &arguments, Report *report)
    : m_arguments(arguments), m_files(arguments.files()), m_report(report)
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
    const QList<Candidate> candidates = candidatesFor(path, unreadable);
    for (const QString &folder : std::as_const(unreadable))
        recordFailure(Message::tr("Cannot list the folder %1.").arg(folder));

    Summary summary{path};
    for (const Candidate &candidate : candidates) {
        m_progress.show(
            Message::tr("Checking file %1 of %2").arg(summary.files + summary.skipped + 1).arg(candidates.size()));
        auto outcome = examine(candidate, m_files, m_arguments.values("exclude"));
        if (const auto *failure = std::get_if<Message>(&outcome)) {
            recordFailure(*failure);
        } else if (const auto *skipped = std::get_if<Skipped>(&outcome)) {
            ++summary.skipped;
            if (m_report)
                m_report->skip(*skipped);
        } else {
            auto &file = std::get<Examined>(outcome);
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
        if (const Examined project = examineProject(settings); !project.diagnostics.isEmpty())
            record(project, summary);
    }
}

void Checker::recordFailure(const Message &message)
{
    m_progress.clear();
    m_status = fail(message);
}

} // namespace tw::cli
