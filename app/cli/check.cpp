#include "app/cli/checker.h"
#include "app/cli/commands.h"

namespace tw::cli {

Status check(const QStringList &words)
{
    Arguments arguments(
        "check [OPTIONS] PATH...",
        Message::tr("Reports the mistakes in maps. A PATH is a file, a folder to search, or - for standard input.\n"
                    "Exit status: 0 fine, 1 a map has errors, 2 wrong usage or an unreadable file."));
    arguments.addFlag("strict", Message::tr("Fail on warnings too."));
    arguments.addOption("format", "text|json|github", Message::tr("How to print the results."));
    arguments.addFilters();
    if (const std::optional<Status> status = arguments.parse(words, 1))
        return *status;
    const std::unique_ptr<Report> report = Report::named(arguments.value("format", "text"));
    if (!report)
        return arguments.misuse(Message::tr("The format must be text, json or github."));
    return Checker(arguments, report.get()).run();
}

} // namespace tw::cli
