#include "app/cli/solution_report.h"

#include "app/cli/report.h"
#include "core/files/paths.h"
#include "core/formats/json/json.h"
#include "core/game/checks/advice.h"
#include "core/text/json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace tw::cli {

namespace {

/// In the order of Verdict. Scripts look for these words, so they are not translated.
constexpr std::array levelVerdicts{"unknown", "solved", "impossible"};
constexpr std::array targetVerdicts{"unknown", "reachable", "unreachable"};

QJsonObject assumptionsToJson(const Assumptions &assumptions)
{
    QHash<QString, QJsonObject> groups;
    for (const Assumptions::Figure &figure : assumptions.figures)
        groups[figure.group].insert(figure.key, QJsonValue::fromVariant(figure.value));
    const QString &project = assumptions.project;
    return {{"project", project.isEmpty() ? QJsonValue() : QJsonValue(QDir::current().relativeFilePath(project))},
            {"physics", groups["physics"]},
            {"rules", groups["rules"]},
            {"guessed", QJsonArray::fromStringList(wordsOf(assumptions.guessed))},
            {"left_out", QJsonArray::fromStringList(assumptions.leftOut)}};
}

QJsonValue trialWord(const Trial &trial)
{
    const std::array<QJsonValue, 4> words{QJsonValue(), "won", "not-confirmed", "rejected"};
    return words[size_t(trial.result)];
}

QJsonObject trialToJson(const Map &map, const Trial &trial)
{
    QJsonValue parted;
    if (trial.parting)
        parted = QJsonObject{{"tick", trial.parting->tick}, {"cell", cellToJson(map, trial.parting->cell)}};
    return {{"message", trial.describe(map).toString()},
            {"as_written", trial.isWonAsWritten()},
            {"runs", trial.tries},
            {"parted", parted}};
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

QString verdictWord(const Solution &solution)
{
    constexpr std::array colours{Colour::Yellow, Colour::Green, Colour::Red};
    const auto verdict = size_t(solution.winnable);
    return coloured(solution.problem ? Message::tr("nothing to solve").toString() : levelVerdicts[verdict],
                    colours[verdict]);
}

void printIndented(const Message &line)
{
    printLine("  " + printable(line.toString()));
}

} // namespace

Status SolvedLevel::status() const
{
    if (wantsTrial && !trial)
        return Status::Failure;
    return trial && trial->result == Trial::Result::Rejected ? Status::MapErrors : verdictStatus();
}

bool SolvedLevel::needsNoVerdict() const
{
    return solution.problem == noGoal && !map.game->hasGoal;
}

Status SolvedLevel::verdictStatus() const
{
    constexpr std::array statuses{Status::Undecided, Status::Fine, Status::MapErrors};
    return solution.problem ? Status::MapErrors : statuses[size_t(solution.winnable)];
}

Message SolvedLevel::describeErrors() const
{
    if (errors.isEmpty() || solution.problem || map.level.refusal)
        return {};
    QStringList names;
    for (const Diagnostic &error : errors)
        names.append(error.code.toString());
    names.removeDuplicates();
    return Message::tr("The file has %n error(s), so your game may refuse it or read it otherwise: %1.", nullptr,
                       countOf(errors, Severity::Error))
        .arg(names.join(", "));
}

Message SolvedLevel::describeSuggestion() const
{
    if (!solution.suggestions.isEmpty())
        return describeSuggestions(map, solution.suggestions);
    if (!wantsSuggestion || solution.problem || solution.winnable == Verdict::Yes)
        return {};
    if (!map.game->solver || !map.game->solver->makesSuggestions)
        return Message::tr("There are no suggestions for this game.");
    if (solution.winnable == Verdict::Unknown)
        return Message::tr("There is no suggestion, since the level is not proved impossible.");
    return Message::tr("No change of up to three tiles was found that makes the level winnable.");
}

void SolvedLevel::printVerdict(const Solution &solution)
{
    printLine(verdictWord(solution) + ": " + printable(solution.explanation.toString()));
}

void SolvedLevel::printDetails() const
{
    if (const Message assumed = solution.assumptions.describe(); !assumed.isEmpty() && !solution.problem)
        printLine(printable(assumed.toString()));
    if (const Message run = describeRun(map, solution); !run.isEmpty())
        printIndented(run);
    if (solution.margin && solution.margin->isRoomy())
        printIndented(describeMargin(map, *solution.margin));
    for (const Diagnostic &advice : adviceOn(map, solution))
        printIndented(advice.message);

    int unsure = 0;
    for (const Target &target : solution.targets) {
        if (target.reachable != Verdict::Yes && unsure++ < limits::diagnosticsPerCode
            && target.reachable == Verdict::Unknown)
            printIndented(Message::tr("%1 at %2 is undecided.")
                              .arg(map.tiles().nameOf(map.grid().at(target.cell)))
                              .arg(describeCell(map, target.cell)));
    }
    if (!solution.targets.isEmpty())
        printLine(Message::tr("Things to collect or touch: %1 of %2 can be reached.")
                      .arg(solution.targets.size() - unsure)
                      .arg(solution.targets.size())
                      .toString());
    if (const Message suggestion = describeSuggestion(); !suggestion.isEmpty())
        printLine(printable(suggestion.toString()));
    if (trial) {
        constexpr std::array colours{Colour::Bold, Colour::Green, Colour::Yellow, Colour::Red};
        printLine(coloured(printable(describeTrial().toString()), colours[size_t(trial->result)]));
    }
    if (const Message warning = describeErrors(); !warning.isEmpty()) {
        constexpr int mostShown = 5;
        printLine(coloured(printable(warning.toString()), Colour::Yellow));
        for (const Diagnostic &error : errors.mid(0, mostShown))
            printLine("  " + oneLine(path, error));
    }
}

void SolvedLevel::printOneLine() const
{
    Message line = solution.explanation;
    if (solution.margin && !solution.margin->isRoomy())
        line = describeMargin(map, *solution.margin);
    line = line.then(describeRun(map, solution));
    if (!solution.traps.isEmpty())
        line = line.then(Message::tr("The player can get stuck in %n cell(s).", nullptr, sizeOf(solution.traps)));
    line = line.then(describeSuggestion()).then(describeErrors()).then(describeTrial());
    if (solution.winnable == Verdict::No && !solution.problem)
        line = line.then(solution.assumptions.describe());
    printLine(printable(shownPath(path)) + ": " + verdictWord(solution) + ": " + printable(line.toString()));
}

void SolvedLevel::printAnnotations() const
{
    QList<Diagnostic> diagnostics = adviceOn(map, solution);
    if (verdictStatus() != Status::Fine && !needsNoVerdict()) {
        const Code code = solution.problem.value_or(Code{levelVerdicts[size_t(solution.winnable)]});
        const Message detail = solution.problem ? Message() : solution.assumptions.describe();
        diagnostics.prepend(
            {code.as(verdictStatus() == Status::Undecided ? Severity::Warning : Severity::Error),
             solution.blockedAt ? map.level.placeOf(*solution.blockedAt) : Place{map.level.placeOf({}).text},
             solution.explanation.then(describeRun(map, solution)).then(detail).then(describeSuggestion())});
    }
    if (const Message warning = describeErrors(); !warning.isEmpty())
        diagnostics.append({errors.first().code.as(Severity::Warning), errors.first().place, warning});
    if (trial && trial->result == Trial::Result::Rejected)
        diagnostics.append(trial->toDiagnostic(map));
    if (trial && trial->result == Trial::Result::NotConfirmed)
        diagnostics.append({{"not-confirmed", Severity::Warning},
                            trial->parting && map.grid().contains(trial->parting->cell)
                                ? map.level.placeOf(trial->parting->cell)
                                : Place(),
                            describeTrial()});
    Report::named("github")->add({path, map, diagnostics});
}

void SolvedLevel::printJson(bool hasPath) const
{
    QJsonArray traps;
    for (const Cell cell : solution.traps)
        traps.append(cellToJson(map, cell));
    QJsonArray suggestions;
    for (const Mend &mend : solution.suggestions) {
        QJsonArray changes;
        for (const Span &change : mend)
            changes.append(QJsonObject{{"cell", cellToJson(map, change.first)}, {"tile", toString(change.tile)}});
        suggestions.append(changes);
    }
    QJsonArray errorList;
    for (const Diagnostic &error : errors)
        errorList.append(toJson(map, error));
    const std::optional<Cell> tightest = solution.margin ? solution.margin->tightest : std::nullopt;

    QJsonObject object{
        {"verdict", levelVerdicts[size_t(solution.winnable)]},
        {"reason", solution.explanation.toString()},
        {"problem", solution.problem ? QJsonValue(solution.problem->toString()) : QJsonValue()},
        {"assumptions", assumptionsToJson(solution.assumptions)},
        {"seed", qint64(seed)},
        {"margin", solution.margin ? QJsonValue(solution.margin->pixels) : QJsonValue()},
        {"tightest", tightest ? QJsonValue(cellToJson(map, *tightest)) : QJsonValue()},
        {"traps", traps},
        {"errors", errorList},
        {"blocked_at", solution.blockedAt ? QJsonValue(cellToJson(map, *solution.blockedAt)) : QJsonValue()},
        {"relies_on", QJsonArray::fromStringList(wordsOf(solution.reliances))},
        {"suggestion", suggestions.isEmpty() ? QJsonValue() : suggestions.at(0)},
        {"suggestions", suggestions}};
    if (wantsTrial) {
        object.insert("in_game", trial ? trialWord(*trial) : QJsonValue());
        object.insert("in_game_details", trial ? QJsonValue(trialToJson(map, *trial)) : QJsonValue());
    }
    if (hasPath)
        object.insert("path", shownPath(path));
    const QByteArray head = toSafeJson(object);
    print(head.first(head.lastIndexOf("\n}")) + ",\n    \"targets\": [");
    printTargets(map, solution.targets);
    print("\n    ]\n}");
}

} // namespace tw::cli
