#include "app/cli/checker.h"
#include "app/cli/commands.h"
#include "app/cli/in_game.h"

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
    addGameOptions(arguments, Message::tr("Also have the game itself load each level. This runs its code."));
    if (const std::optional<Status> status = arguments.parse(words, 1))
        return *status;
    const std::unique_ptr<Report> report = Report::named(arguments.value("format", "text"));
    if (!report)
        return arguments.misuse(Message::tr("The format must be text, json or github."));
    Checker checker(arguments, report.get());
    if (!arguments.has("in-game"))
        return checker.run();

    InGame game(arguments);
    bool hasAskedAll = true;
    const Status status = checker.run([&](Examined &level, const Candidate &) {
        const std::optional<Trial> trial = game.play(level.map, [] { return std::nullopt; }, checker.progress());
        hasAskedAll &= trial.has_value();
        if (trial && trial->result == Trial::Result::Rejected && !level.map.settings.ignores(codes::gameRejects))
            level.diagnostics.prepend(trial->toDiagnostic(level.map));
        return std::nullopt;
    });
    return hasAskedAll ? status : Status::Failure;
}

} // namespace tw::cli
