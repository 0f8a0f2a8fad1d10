#include "core/verdict.h"

#include "core/catalog.h"
#include "core/game/checks/common_checks.h"

namespace tw {

namespace {

Assumptions assumptionsAbout(const Map &map)
{
    Assumptions assumptions = map.game->solver->assumptions ? map.game->solver->assumptions(map) : Assumptions();
    assumptions.project = map.settings.path;
    assumptions.guessed = map.settings.guessed;

    QStringList characters;
    QList<Message> undefined;
    for (const Tile tile : countTiles(map.grid()).keys()) {
        const TileType *type = map.tiles().find(tile);
        const bool isUndefined = !type || type->is(Behaviour::Role::Unknown);
        if (isUndefined || type->origin == TileType::Origin::Unstated)
            characters.append(toString(tile));
        if (isUndefined && undefined.size() < limits::diagnosticsPerCode)
            undefined.append(describeCharacter(tile));
    }
    assumptions.leftOut = characters + assumptions.leftOut;
    assumptions.notUnderstood = undefined + assumptions.notUnderstood;
    // Its warnings are about pictures.
    if (countOf(projectMistakes(map), Severity::Error) > 0)
        assumptions.notUnderstood.append(Message::tr("the mistakes in tilewright.yaml"));
    return assumptions;
}

Message listOf(const QList<Message> &items)
{
    constexpr int mostNamed = 8;
    Message list = items.value(0);
    for (const Message &item : items.mid(1, mostNamed - 1))
        list = Message::verbatim("%1, %2").arg(list).arg(item);
    return items.size() > mostNamed ? Message::tr("%1 and more").arg(list) : list;
}

Message howToConfirm(Guesses guessed)
{
    Message advice;
    if (guessed.testFlag(Guessed::Physics))
        advice = Message::tr("The physics was guessed from your code. To be sure, check the figures, then click “These "
                             "Figures Are Right” in the editor or take “physics” out of “guessed” in tilewright.yaml.");
    if (guessed.testFlag(Guessed::Tiles))
        advice = advice.then(
            Message::tr("The tiles were guessed from your code. To be sure, check them, then click “These Tiles Are "
                        "Right” in Game Settings or take “tiles” out of “guessed” in tilewright.yaml."));
    return advice;
}

void withholdNegativeVerdicts(Solution &solution)
{
    solution.isReachComplete = false;
    solution.traps.clear();
    solution.suggestions.clear();
    solution.blockedAt.reset();
    for (Target &target : solution.targets) {
        if (target.reachable == Verdict::No)
            target.reachable = Verdict::Unknown;
    }
    const Assumptions &assumptions = solution.assumptions;
    const bool isUnderstood = assumptions.notUnderstood.isEmpty();
    if (solution.winnable == Verdict::Yes || (solution.problem && isUnderstood))
        return;
    if (solution.winnable == Verdict::No && !solution.problem) {
        solution.explanation = isUnderstood ? Message::tr("No way to win was found.")
                                            : Message::tr("There is no way to win with what is understood.");
    }
    solution.winnable = Verdict::Unknown;
    if (!isUnderstood)
        solution.explanation = solution.explanation.then(
            Message::tr("Not understood, and it could matter: %1.").arg(listOf(assumptions.notUnderstood)));
    if (!solution.problem)
        solution.explanation = solution.explanation.then(howToConfirm(assumptions.guessed));
}

} // namespace

Solution solve(const Map &map, const Budget &budget)
{
    if (const std::optional<Diagnostic> &refusal = map.level.refusal)
        return {.explanation = refusal->message,
                .problem = refusal->code == codes::notAMap ? std::optional(refusal->code) : std::nullopt,
                .assumptions = {map.settings.path}};

    if (!map.game->solver)
        return {.explanation = Message::tr("This game has no solver.")};

    const Assumptions assumptions = assumptionsAbout(map);
    const bool allowsProofs = assumptions.notUnderstood.isEmpty() && !assumptions.guessed;
    const auto qualified = [&](Solution solution) {
        solution.assumptions = assumptions;
        if (!allowsProofs)
            withholdNegativeVerdicts(solution);
        return solution;
    };
    if (const std::optional<Diagnostic> obstacle = obstacleToPlay(map))
        return qualified({.winnable = Verdict::No, .explanation = obstacle->message, .problem = obstacle->code});

    Budget own = budget;
    if (budget.onVerdict)
        own.onVerdict = [&](const Solution &early) { budget.onVerdict(qualified(early)); };
    if (!allowsProofs)
        own.extras &= ~(Extra::Traps | Extra::Suggestion);
    return qualified(map.game->solver->solve(map, own));
}

} // namespace tw
