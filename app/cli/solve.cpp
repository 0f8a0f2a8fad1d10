#include "app/cli/commands.h"
#include "app/cli/input_map.h"
#include "core/conversion.h"
#include "core/formats/json/json.h"
#include "core/game/game.h"
#include "core/text/json.h"
#include "core/verdict.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw::cli {
namespace {

/// In the order of Verdict. Scripts look for these words, so they are not translated.
constexpr std::array levelVerdicts{"unknown", "solved", "impossible"};
constexpr std::array targetVerdicts{"unknown", "reachable", "unreachable"};
constexpr std::array verdictStatuses{Status::Undecided, Status::Fine, Status::MapErrors};

QJsonObject toJson(const Assumptions &assumptions)
{
    QHash<QString, QJsonObject> groups;
    for (const Assumptions::Figure &figure : assumptions.figures)
        groups[figure.group].insert(figure.key, QJsonValue::fromVariant(figure.value));
    const QString &project = assumptions.project;
    return {{"project", project.isEmpty() ? QJsonValue() : QJsonValue(QDir::current().relativeFilePath(project))},
            {"physics", groups["physics"]},
            {"rules", groups["rules"]},
            {"left_out", QJsonArray::fromStringList(assumptions.leftOut)}};
}

/// There may be millions, which a QJsonArray would take gigabytes to hold.
void printTargets(const Map &map, const QList<Target> &targets)
{
    constexpr qsizetype chunkBytes = 1 << 16;
    QByteArray chunk;
    for (const Target &target : targets) {
        const QPoint cell = coordinatesOf(map, target.cell);
        chunk.append(&target == targets.data() ? "\n" : ",\n").append(R"(        {"kind": ")").append(target.kind);
        chunk.append(R"(", "cell": [)").append(std::to_string(cell.x())).append(", ").append(std::to_string(cell.y()));
        chunk.append(R"(], "verdict": ")").append(targetVerdicts[size_t(target.reachable)]).append("\"}");
        if (chunk.size() > chunkBytes) {
            print(chunk);
            chunk.resize(0);
        }
    }
    print(chunk);
}

void printJson(const Map &map, const Solution &solution, Seed seed)
{
    const QByteArray head =
        toSafeJson({{"verdict", levelVerdicts[size_t(solution.winnable)]},
                    {"reason", solution.explanation.toString()},
                    {"problem", solution.problem ? QJsonValue(solution.problem->toString()) : QJsonValue()},
                    {"assumptions", toJson(solution.assumptions)},
                    {"seed", qint64(seed)}});
    print(head.first(head.lastIndexOf("\n}")) + ",\n    \"targets\": [");
    printTargets(map, solution.targets);
    print("\n    ]\n}\n");
}

/// Ends the search early enough for the answer to be printed in time too.
QDeadlineTimer searchDeadline(QDeadlineTimer deadline, const Grid &grid)
{
    constexpr qint64 nanosecondsPerTarget = 150;
    qint64 mostTargets = 0;
    for (int row = 0; row < grid.height(); ++row)
        mostTargets += grid.row(row).size();
    return deadline - std::min(mostTargets * nanosecondsPerTarget / 1'000'000, deadline.remainingTime() / 2);
}

void printText(const Map &map, const Solution &solution)
{
    constexpr std::array colours{Colour::Yellow, Colour::Green, Colour::Red};
    const auto verdict = size_t(solution.winnable);
    const QString word = solution.problem ? Message::tr("nothing to solve").toString() : levelVerdicts[verdict];
    printLine(coloured(word, colours[verdict]) + ": " + printable(solution.explanation.toString()));
    if (const Message assumed = solution.assumptions.describe(); !assumed.isEmpty() && !solution.problem)
        printLine(printable(assumed.toString()));

    const TileTable tiles = map.tiles();
    int listed = 0;
    for (const Target &target : solution.targets) {
        if (target.reachable == Verdict::Yes || listed++ >= limits::diagnosticsPerCode)
            continue;
        const Message line = target.reachable == Verdict::No ? Message::tr("%1 at %2 cannot be reached.")
                                                             : Message::tr("%1 at %2 is undecided.");
        printLine(
            "  "
            + printable(
                line.arg(tiles.nameOf(map.grid().at(target.cell))).arg(describeCell(map, target.cell)).toString()));
    }
    if (!solution.targets.isEmpty())
        printLine(Message::tr("Things to collect or touch: %1 of %2 can be reached.")
                      .arg(solution.targets.size() - listed)
                      .arg(solution.targets.size())
                      .toString());
}

} // namespace

Status solve(const QStringList &words)
{
    constexpr double longestBudget = 1e6;
    Arguments arguments(
        "solve [OPTIONS] MAP",
        Message::tr("Says whether a level can be won, and which coins and exits can be reached. Uses under 1 GB.\n"
                    "Exit status: 0 solved, 1 impossible or nothing to solve, 2 failure, 3 unknown."));
    arguments.addOption("budget", "SECONDS", Message::tr("How long to search. The default is 10."));
    arguments.addOption("format", "text|json", Message::tr("How to print the results."));
    arguments.addOption("replay", "FILE", Message::tr("Write the winning inputs there."));
    arguments.addOption("seed", "N", Message::tr("The seed for bats. The default is 0."));
    arguments.addForce();
    if (const std::optional<Status> status = arguments.parse(words, 1, 1))
        return *status;
    const double seconds = arguments.value("budget", "10").toDouble();
    const QString format = arguments.value("format", "text");
    const Result<Seed> seed = parseSeed(arguments.value("seed", "0"));
    if (!std::isfinite(seconds) || seconds <= 0)
        return arguments.misuse(Message::tr("The budget must be a number of seconds above 0."));
    if (format != u"text" && format != u"json")
        return arguments.misuse(Message::tr("The format must be text or json."));
    if (!seed)
        return arguments.misuse(seed.failure());

    const QString replayPath = literalPath(arguments.value("replay"));
    if (const std::optional<Status> status = arguments.unlessForced(overwriteRefusal(replayPath, FileKind::Replay)))
        return *status;

    const QDeadlineTimer deadline(qint64(std::min(seconds, longestBudget) * 1000));
    const Result<Map, Status> map = inputMap(arguments.operands().first(), arguments);
    if (!map)
        return map.failure();
    Progress progress;
    const auto showProgress = [&](int decided, int targets) {
        progress.show(Message::tr("Searching: %1 of %2 decided").arg(decided).arg(targets));
    };
    const Solution solution = tw::solve(*map, {searchDeadline(deadline, map->grid()), *seed, nullptr, showProgress});
    progress.clear();
    if (format == u"json")
        printJson(*map, solution, *seed);
    else
        printText(*map, solution);

    if (arguments.has("replay") && !solution.run)
        printNote(Message::tr("No replay was written, since this verdict does not come with a run.").toString());
    else if (const auto failure =
                 arguments.has("replay") ? writeAtomically(replayPath, solution.run->toBytes()) : std::nullopt)
        return fail(failure->message);
    return solution.problem ? Status::MapErrors : verdictStatuses[size_t(solution.winnable)];
}

} // namespace tw::cli
