#include "core/project/probe/tester.h"

#include "core/catalog.h"
#include "core/game/probe/lab.h"
#include "core/project/folder.h"

namespace tw::probe {

using namespace std::chrono_literals;

namespace {

QList<Map> levelsIn(const QString &folder, const LoadContext &context)
{
    const Result<QList<Map>> levels = openLevelsIn(folder, context);
    return levels ? *levels : QList<Map>();
}

QStringList pathsOf(const QList<Map> &levels)
{
    QStringList paths;
    std::ranges::transform(levels, std::back_inserter(paths), &Map::path);
    return paths;
}

QList<Map> modelsAmong(QList<Map> levels, const QString &folder)
{
    levels.removeIf([](const Map &level) { return level.level.refusal || !level.game->probing; });
    const auto isAside = [&](const Map &level) { return isSetAside(level, folder); };
    if (!std::ranges::all_of(levels, isAside))
        levels.removeIf(isAside);
    if (levels.isEmpty())
        return {};

    const auto countOfType = [&](MapType type) { return std::ranges::count(levels, type, &Map::type); };
    const MapType type = std::ranges::max(allTypes(), {}, countOfType);
    levels.removeIf([&](const Map &level) { return level.type() != type; });
    std::ranges::stable_partition(levels, [](const Map &level) { return ownNextLevelOf(level).has_value(); });
    return levels;
}

} // namespace

Message describeGameFailure(const Refusal &refusal)
{
    if (refusal.cause == Refusal::Cause::Process)
        return refusal.reason;
    return Message::tr("The game does not get as far as playing a level: %1").arg(refusal.reason);
}

Tester::Tester(const GameCommand &command, const LoadContext &context, const std::function<bool()> &isCancelled,
               Patience patience)
    : Tester(command, levelsIn(command.folder, context), isCancelled, patience)
{
}

Tester::Tester(const GameCommand &command, const QList<Map> &levels, const std::function<bool()> &isCancelled,
               Patience patience)
    : m_models(modelsAmong(levels, command.folder)), m_isCancelled(isCancelled),
      m_host(command, pathsOf(m_models + levels), isCancelled, patience)
{
}

std::optional<Refusal> Tester::refusalOf(const Map &map, Result<Startup, Refusal> startup)
{
    if (!startup)
        return startup.failure();
    LiveLevel level(m_host, map, std::move(*startup));
    level.watchOnly({});
    level.step({}, ticksPerSecond);
    if (const std::optional<Message> failure = m_host.failure())
        return Refusal{Refusal::Cause::Process, *failure};
    if (level.interruption() == Interruption::Crash)
        return Refusal{Refusal::Cause::Level, level.error()->describe()};
    return std::nullopt;
}

bool Tester::failsAlikeOnPlainLevel(const Message &reason)
{
    if (m_models.isEmpty() || m_models.first().format->isOwnGrid())
        return false;
    Result<LiveLevel, Refusal> plain = Lab(m_host, m_models).begin(m_models.first().game->probing->plainLevel());
    if (!plain)
        return plain.failure().reason.toString() == reason.toString();
    plain->step({}, ticksPerSecond);
    return plain->error() && plain->error()->describe().toString() == reason.toString();
}

Message Tester::giveUp(const Message &why)
{
    m_isHopeless = true;
    return why;
}

Result<Trial> Tester::load(const Map &map)
{
    if (!map.game->probing)
        return Message::tr("Only platformers and adventures can be tried in their own game.");
    m_host.recover();
    std::optional<Refusal> refusal = refusalOf(map, Startup::of(m_host, map, 0));
    if (refusal && refusal->cause != Refusal::Cause::Process)
        refusal = refusalOf(map, Startup::traced(m_host, map));
    if (!refusal) {
        m_hasLoaded = true;
        return Trial();
    }
    if (refusal->cause == Refusal::Cause::Process)
        return m_host.library().isEmpty() ? giveUp(refusal->reason) : refusal->reason;
    if (refusal->cause == Refusal::Cause::Game || (!m_hasLoaded && failsAlikeOnPlainLevel(refusal->reason)))
        return giveUp(describeGameFailure(*refusal));
    return Trial{.result = Trial::Result::Rejected, .cause = refusal->reason};
}

Result<Trial> Tester::play(const Map &map, const RunSource &source, const std::function<void(int)> &onTry)
{
    constexpr auto timeToSteer = 30s;
    Result<Trial> trial = load(map);
    if (!trial || trial->result == Trial::Result::Rejected)
        return trial;
    const std::optional<Replay> run = source();
    if (!run)
        return trial;
    trial =
        map.game->probing->play({m_host, map, *run, {QDeadlineTimer(timeToSteer), run->seed, m_isCancelled}, onTry});
    if (const std::optional<Message> failure = m_host.failure())
        return *failure;
    return trial;
}

} // namespace tw::probe
