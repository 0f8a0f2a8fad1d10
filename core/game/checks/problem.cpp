#include "core/game/checks/problem.h"

#include "core/game/checks/advice.h"

namespace tw {

namespace {

QString textOf(const Map &map, const Diagnostic &diagnostic)
{
    constexpr int longestQuote = 90;
    const Place &place = diagnostic.place;
    QString message = printable(diagnostic.message.toString());
    const int line = place.text.line + 1;
    if (diagnostic.code == codes::badProject)
        return Message::tr("%1, line %2: %3").arg(Settings::fileName).arg(line).arg(message).toString();
    if (place.cell) {
        const QString cell = describeCell(map, *place.cell);
        return message.contains(cell) ? message : cell + ' ' + message;
    }
    const QString source = map.level.text.line(place.text.line);
    if (diagnostic.code == codes::noStart)
        return message;
    const int lineOfFile = Embedding::of(map).inFile(place.text).line + 1;
    return Message::tr("Line %1: %2").arg(lineOfFile).arg(message).toString()
        + (isBlank(source) ? QString() : QChar::LineSeparator + ("›  " + printable(source.left(longestQuote))));
}

} // namespace

QList<Problem> problemsOf(const Map &map, const QList<Diagnostic> &diagnostics)
{
    QList<Problem> problems;
    for (const Diagnostic &diagnostic : diagnostics)
        problems.append({diagnostic, textOf(map, diagnostic)});
    std::ranges::stable_partition(problems, &Diagnostic::isError, &Problem::diagnostic);
    return problems;
}

QList<Problem> problemsOf(const Map &map, const Solution &solution)
{
    if (solution.problem)
        return {};
    Solution marked = solution;
    marked.targets.removeIf([&](const Target &target) { return !isWorthMarking(target, solution); });
    QList<Problem> problems = problemsOf(map, adviceOn(map, marked));
    if (solution.winnable == Verdict::No) {
        const Message cause = describeRun(map, solution).then(solution.explanation);
        problems.prepend({{impossibleLevel, map.level.placeOf(solution.blockedAt.value_or(Cell())), cause},
                          printable(cause.then(solution.assumptions.describe()).toString())});
    }
    return problems;
}

} // namespace tw
