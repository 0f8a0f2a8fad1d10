#pragma once

#include "app/cli/arguments.h"
#include "app/cli/report.h"

#include <QSet>

namespace tw::cli {

/// Goes through the PATHs of `check` and `fix`, reports on each file and works out the status.
class Checker
{
public:
    /// May change a level before it is reported. Returns why it could not, if it could not.
    using Treatment = std::function<std::optional<Message>(Examined &level, const Candidate &candidate)>;

    /// With no report, only the status comes out.
    Checker(const Arguments &arguments, Report *report);

    Status run(const Treatment &treat = {});
    Progress &progress() { return m_progress; }

private:
    Summary checkPath(const QString &path, const Treatment &treat);
    void record(const Examined &file, Summary &summary);
    void recordFailure(const Message &message);

    const Arguments &m_arguments;
    LoadContext m_context;
    Report *m_report;
    Progress m_progress;
    QSet<QString> m_projectsSeen;
    Status m_status = Status::Fine;
};

} // namespace tw::cli
