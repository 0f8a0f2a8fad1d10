#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/file_scan.h"
#include "app/cli/in_game.h"
#include "app/cli/input_map.h"
#include "app/cli/solution_report.h"
#include "core/catalog.h"
#include "core/conversion.h"
#include "core/files/paths.h"
#include "core/settings/project_claim.h"
#include "core/verdict.h"

#include <QFileInfo>
#include <QtConcurrentMap>
#include <QtConcurrentRun>

namespace tw::cli {

namespace {

enum class Output { Text, Json, GitHub };

struct Request
{
    qint64 milliseconds = 0; ///< for each level
    Budget budget{};
    Output output = Output::Text;

    /// `deadline` was set before the map was read.
    SolvedLevel solve(const QString &path, const Map &map, QList<Diagnostic> problems, QDeadlineTimer deadline) const
    {
        problems.removeIf([](const Diagnostic &problem) { return !problem.isError(); });
        // The search ends early enough for the answer to be printed in time too.
        constexpr qint64 nanosecondsPerTarget = 150;
        qint64 mostTargets = 0;
        for (int row = 0; row < map.grid().height(); ++row)
            mostTargets += map.grid().row(row).size();
        Budget own = budget;
        own.deadline =
            deadline - std::min(mostTargets * nanosecondsPerTarget / 1'000'000, deadline.remainingTime() / 2);
        return {path, map, tw::solve(map, own), budget.seed, problems, budget.extras.testFlag(Extra::Suggestion)};
    }
};

/// The game starts and loads the level while the solver works.
SolvedLevel solveAndTry(const std::function<SolvedLevel()> &solve, const Map &map, InGame &game)
{
    const QFuture<SolvedLevel> solving = QtConcurrent::run(solve);
    Progress progress;
    const std::optional<Trial> trial = game.play(map, [&] { return solving.result().solution.run; }, progress);
    SolvedLevel level = solving.result();
    level.wantsTrial = true;
    level.trial = trial;
    return level;
}

Status statusOf(const SolvedLevel &level, Output output)
{
    return output == Output::GitHub && level.needsNoVerdict() && !level.wantsTrial ? Status::Fine : level.status();
}

/// A failure outranks a lost level, and that an undecided one.
Status worseOf(Status a, Status b)
{
    constexpr std::array order{Status::Fine, Status::Undecided, Status::MapErrors, Status::Failure};
    return std::ranges::find(order, a) > std::ranges::find(order, b) ? a : b;
}

Status solveOne(const Arguments &arguments, Request request, std::optional<InGame> &game)
{
    const QString path = arguments.operands().first();
    const QString replayPath = literalPath(arguments.value("replay"));
    if (const std::optional<Status> status = arguments.unlessForced(overwriteRefusal(replayPath, FileKind::Replay)))
        return *status;
    const QDeadlineTimer deadline(request.milliseconds);
    const Result<Converted, Status> input = inputMap(path, arguments);
    if (!input && input.failure() == Status::Failure)
        return Status::Failure;
    Map map{.game = mainType().game,
            .format = mainType().format,
            .level = Level::refused({}, codes::notAMap, Message::tr("The file holds no map."))};
    if (input)
        map = input->map;

    Progress progress;
    request.budget.progress = [&](int decided, int targets) {
        progress.show(Message::tr("Searching: %1 of %2 decided").arg(decided).arg(targets));
    };
    bool hasSaidVerdict = false;
    const auto sayVerdict = [&](const Solution &solution) {
        progress.clear();
        if (request.output == Output::Text && !std::exchange(hasSaidVerdict, true)) {
            SolvedLevel::printVerdict(solution);
            std::fflush(stdout);
        }
    };
    if (request.output == Output::Text)
        request.budget.onVerdict = sayVerdict;
    const auto solve = [&] {
        SolvedLevel solved = request.solve(path, map, diagnose(map), deadline);
        sayVerdict(solved.solution);
        return solved;
    };
    const SolvedLevel level = input && game ? solveAndTry(solve, map, *game) : solve();
    if (request.output == Output::Json) {
        level.printJson(false);
        print("\n");
    } else if (request.output == Output::GitHub) {
        level.printAnnotations();
    } else {
        level.printDetails();
    }

    const std::optional<Replay> &run = level.solution.run;
    if (arguments.has("replay") && !run)
        printNote(Message::tr("No replay was written, since this verdict does not come with a run.").toString());
    else if (const auto failure = arguments.has("replay") ? writeAtomically(replayPath, run->toBytes()) : std::nullopt)
        return fail(failure->message);
    return statusOf(level, request.output);
}

/// Solves the levels of several paths on every core, and prints them in their order.
class Batch
{
public:
    Batch(const Arguments &arguments, const Request &request, std::optional<InGame> &game)
        : m_arguments(arguments), m_request(request), m_game(game)
    {
    }

    Status run()
    {
        QList<Candidate> candidates;
        QStringList unreadable;
        for (const QString &path : m_arguments.operands())
            candidates += candidatesFor(path, m_arguments.context(), unreadable);
        for (const QString &folder : std::as_const(unreadable))
            m_status = fail(Message::tr("Cannot list the folder %1.").arg(folder));

        const QFuture<Attempt> attempts =
            QtConcurrent::mapped(candidates,
                                 [this, context = m_arguments.context(), excluded = m_arguments.values("exclude")](
                                     const Candidate &candidate) { return attempt(candidate, context, excluded); });
        if (m_request.output == Output::Json)
            print("{\"files\": [");
        for (int index = 0; index < candidates.size(); ++index) {
            m_progress.show(Message::tr("Solving file %1 of %2").arg(index + 1).arg(candidates.size()));
            // Taken out, so that the targets of a large level are not kept to the end.
            report(std::exchange(*attempts.resultAt(index), {}));
        }
        m_progress.clear();
        finish();
        return m_status;
    }

private:
    /// Nothing if the file is no level, or why it cannot be read. Skipped only if the user named it.
    using Outcome = std::variant<std::monostate, SolvedLevel, Skipped, Message>;
    using Attempt = std::shared_ptr<Outcome>;

    Attempt attempt(const Candidate &candidate, const LoadContext &context, const QStringList &excluded) const
    {
        const QDeadlineTimer deadline(m_request.milliseconds);
        const Finding finding = examine(candidate, context, excluded);
        if (const auto *failure = std::get_if<Message>(&finding))
            return std::make_shared<Outcome>(*failure);
        if (const auto *skipped = std::get_if<Skipped>(&finding); skipped && candidate.wasNamed)
            return std::make_shared<Outcome>(*skipped);
        const auto *file = std::get_if<Examined>(&finding);
        if (!file || !file->isLevel)
            return std::make_shared<Outcome>();
        return std::make_shared<Outcome>(m_request.solve(file->path, file->map, file->diagnostics, deadline));
    }

    void report(Outcome outcome)
    {
        if (outcome.index() != 0)
            m_progress.clear();
        if (const auto *failure = std::get_if<Message>(&outcome))
            m_status = fail(*failure);
        if (const auto *skipped = std::get_if<Skipped>(&outcome))
            printNote(printable(Message::tr("%1 is excluded, so it was not solved.").arg(skipped->path).toString()));
        auto *level = std::get_if<SolvedLevel>(&outcome);
        if (!level)
            return;
        level->wantsTrial = m_game.has_value();
        if (m_game)
            level->trial = m_game->play(level->map, [&] { return level->solution.run; }, m_progress);
        m_progress.clear();

        if (m_request.output == Output::Json) {
            print(m_counts.isEmpty() ? "\n" : ",\n");
            level->printJson(true);
        } else if (m_request.output == Output::GitHub) {
            level->printAnnotations();
        } else {
            level->printOneLine();
        }
        m_status = worseOf(m_status, statusOf(*level, m_request.output));
        ++m_counts[level->solution.problem ? std::nullopt : std::optional(level->solution.winnable)];
    }

    void finish()
    {
        if (m_counts.isEmpty() && m_status != Status::Failure)
            m_status = fail(Message::tr("There is no level to solve in %1.").arg(m_arguments.operands().join(", ")));
        if (m_request.output == Output::Json)
            return print("\n]}\n");
        printLine(Message::tr("Solved: %1. Impossible: %2. Unknown: %3. Nothing to solve: %4.")
                      .arg(m_counts.value(Verdict::Yes))
                      .arg(m_counts.value(Verdict::No))
                      .arg(m_counts.value(Verdict::Unknown))
                      .arg(m_counts.value(std::nullopt))
                      .toString());
    }

    const Arguments &m_arguments;
    const Request &m_request;
    std::optional<InGame> &m_game;
    Progress m_progress;
    QMap<std::optional<Verdict>, int> m_counts; ///< with no verdict where there is nothing to solve
    Status m_status = Status::Fine;
};

} // namespace

Status solve(const QStringList &words)
{
    constexpr double longestBudget = 1e6;
    Arguments arguments(
        "solve [OPTIONS] PATH...",
        Message::tr("Says whether levels can be won, and which coins and exits can be reached. A PATH is a file or a\n"
                    "folder. Uses every core, and under 1 GB for each level.\n"
                    "Exit status: 0 solved, 1 impossible or nothing to solve, 2 failure, 3 unknown."));
    arguments.addOption("budget", "SECONDS", Message::tr("How long to search each level. The default is 10."));
    arguments.addOption("format", "text|json|github", Message::tr("How to print the results."));
    arguments.addFlag("suggest", Message::tr("Look for a few changes that make an impossible level winnable."));
    arguments.addOption("replay", "FILE", Message::tr("Write the winning inputs there."));
    arguments.addOption("seed", "N", Message::tr("The seed for bats and blobs. The default is 0."));
    arguments.addOption("exclude", "GLOB", Message::tr("Pass over the files that match. May be repeated."));
    addGameOptions(arguments, Message::tr("Also play the winning run in the game itself. This runs its code."));
    arguments.addForce();
    if (const std::optional<Status> status = arguments.parse(words, 1))
        return *status;

    const double seconds = arguments.value("budget", "10").toDouble();
    const qsizetype output = QStringList{"text", "json", "github"}.indexOf(arguments.value("format", "text"));
    const Result<Seed> seed = parseSeed(arguments.value("seed", "0"));
    const bool isOne = arguments.operands().size() == 1 && !QFileInfo(arguments.operands().first()).isDir()
        && claimedLiteralsIn(arguments.operands().first(), arguments.context()).size() < 2;
    if (!std::isfinite(seconds) || seconds <= 0)
        return arguments.misuse(Message::tr("The budget must be a number of seconds above 0."));
    if (output < 0)
        return arguments.misuse(Message::tr("The format must be text, json or github."));
    if (!seed)
        return arguments.misuse(seed.failure());
    if (arguments.has("replay") && !isOne)
        return arguments.misuse(Message::tr("A replay is of one level, so --replay takes only one."));

    Request request{qint64(std::min(seconds, longestBudget) * 1000), {{}, *seed}, Output(output)};
    request.budget.extras =
        (Extra::Targets | Extra::Margin | Extra::Traps).setFlag(Extra::Suggestion, arguments.has("suggest"));
    std::optional<InGame> game;
    if (arguments.has("in-game")) {
        game.emplace(arguments);
        request.budget.isCancelled = Interruptible::isInterrupted;
    }
    return isOne ? solveOne(arguments, request, game) : Batch(arguments, request, game).run();
}

} // namespace tw::cli
