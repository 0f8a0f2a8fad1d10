#include "app/share/shared_game.h"

#include "core/catalog.h"
#include "core/project/playing_order.h"
#include "core/verdict.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {
namespace {

QString fileNameOf(const QString &path)
{
    return QFileInfo(path).fileName();
}

QList<Message> warningsOn(const Map &level, const Budget &budget)
{
    QList<Message> warnings;
    const QString name = fileNameOf(level.path);
    const QList<Diagnostic> problems = diagnose(level);
    if (const auto error = std::ranges::find_if(problems, &Diagnostic::isError); error != problems.end())
        warnings.append(Message::tr("“%1” has %n error(s).", nullptr, countOf(problems, Severity::Error))
                            .arg(name)
                            .then(error->message));
    if (const std::optional<NextLevel> next = nextLevelOf(level); next && !next->path)
        warnings.append(
            Message::tr("“%1” leads to “%2”, which is not there, so the game ends with it.").arg(name).arg(next->name));
    const Solution solution = solve(level, budget);
    if (solution.winnable == Verdict::No && (level.game->hasGoal || solution.problem != noGoal))
        warnings.append(Message::tr("“%1” cannot be won.").arg(name).then(solution.explanation));
    if (solution.winnable == Verdict::Unknown)
        warnings.append(Message::tr("No way to win “%1” was found. Play it yourself to be sure.").arg(name));
    return warnings;
}

} // namespace

Result<SharedGame> SharedGame::at(const QString &path, const LoadContext &context)
{
    const Result<PlayingOrder> order = PlayingOrder::at(path, context);
    if (!order)
        return order.failure();
    SharedGame game{order->usualTitle, {}, order->leftOut};
    const LoadContext cached = context.withCache();
    for (const QString &each : order->levels) {
        // As the player reads them: all in the way of the first.
        const Result<Map> level =
            game.levels.isEmpty() ? openMap(each, cached) : loadMap(game.levels.first().type(), each, cached);
        if (!level)
            return level.failure();
        if (const std::optional<Diagnostic> obstacle = obstacleToPlay(*level))
            return Message::tr("“%1” cannot be played.").arg(fileNameOf(each)).then(obstacle->message);
        game.levels.append(*level);
        if (level->settings.path != game.levels.first().settings.path)
            return Message::tr("“%1” has another project file than the first level. A shared game has one.")
                .arg(fileNameOf(each));
    }
    if (const QString &own = game.levels.first().settings.title; !own.isEmpty())
        game.title = own;
    return game;
}

QString SharedGame::fileName() const
{
    static const QRegularExpression others(R"([^\p{L}\p{N}]+)");
    const QString stem = title.toLower().split(others, Qt::SkipEmptyParts).join('-').left(60);
    return (stem.isEmpty() ? "game" : stem) + ".html";
}

QList<Message> SharedGame::warnings(const Budget &budget) const
{
    QList<Message> all;
    if (const QList<Diagnostic> mistakes = projectMistakes(levels.first()); !mistakes.isEmpty())
        all.append(Message::tr("The project file has a mistake.").then(mistakes.first().message));
    if (levels.first().settings.missesArcade)
        all.append(Message::tr("Arcade was not found, so the game has our pictures in place of Arcade's."));
    for (int done = 0; done < sizeOf(levels) && !(budget.isCancelled && budget.isCancelled()); ++done) {
        if (budget.progress)
            budget.progress(done, sizeOf(levels));
        // Most levels take far less than an equal share, which leaves the hard ones more.
        Budget own = budget.share(std::min(sizeOf(levels) - done, 4));
        own.progress = nullptr;
        own.extras = {};
        all += warningsOn(levels[done], own);
    }
    if (!leftOut.isEmpty()) {
        constexpr int mostNamed = 5;
        QStringList names;
        std::ranges::transform(leftOut.mid(0, mostNamed), std::back_inserter(names), fileNameOf);
        all.append(Message::tr("%n level(s) that the game never reaches are left out: %1", nullptr, sizeOf(leftOut))
                       .arg(names.join(", ") + (leftOut.size() > mostNamed ? ", …" : "")));
    }
    return all;
}

} // namespace tw
