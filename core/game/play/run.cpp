#include "core/game/play/run.h"

#include <QFileInfo>

namespace tw {

Result<Run, Diagnostic> Run::begin(const Map &map, RunPlan plan)
{
    const bool knowsWhere = plan.start.cell || plan.start.resumed;
    if (const std::optional<Diagnostic> obstacle = knowsWhere ? map.level.refusal : obstacleToPlay(map))
        return *obstacle;

    const Simulation &simulation = map.game->simulation;
    std::unique_ptr<Session> session = simulation.start(map, plan.start);
    // After a loss, a resumed run goes back to the level's own start if it has one.
    const bool resumes = plan.start.resumed && !obstacleToPlay(map);
    plan.start.resumed = nullptr;
    std::unique_ptr<Session> first = resumes ? simulation.start(map, plan.start) : session->clone();

    auto course = std::make_shared<Course>();
    *course = {std::move(plan), std::make_shared<const Map>(map), {}};
    Run run(std::move(course));
    run.m_session = std::move(session);
    run.m_checkpoint = {run.m_map, std::move(first)};
    return run;
}

Run::Run(std::shared_ptr<Course> course) : m_course(std::move(course)), m_map(m_course->firstMap) {}

Run::Run(const Run &other)
    : m_course(other.m_course), m_map(other.m_map), m_session(other.m_session->clone()),
      m_checkpoint(other.m_checkpoint), m_tick(other.m_tick), m_levelsWon(other.m_levelsWon), m_isOver(other.m_isOver),
      m_trouble(other.m_trouble)
{
}

Events Run::step(Input input)
{
    if (m_isOver)
        return {};
    ++m_tick;
    if (m_session->outcome() == Outcome::Lost) {
        startOver();
        return {};
    }
    Events events = m_session->step(input);
    if (m_session->outcome() == Outcome::Playing && events.contains(events::checkpoint))
        m_checkpoint = {m_map, m_session->clone(), m_levelsWon};
    if (m_session->outcome() == Outcome::Won)
        leaveLevel(events);
    m_isOver |= m_session->outcome() == Outcome::GameOver;
    return events;
}

void Run::startOver()
{
    m_map = m_checkpoint.map;
    m_session = m_checkpoint.session->clone();
    m_levelsWon = m_checkpoint.levelsWon;
}

/// Null if this level is the last.
Result<std::shared_ptr<const Map>> Run::nextMap() const
{
    const RunPlan &plan = m_course->plan;
    QString path = plan.laterLevels.value(m_levelsWon);
    if (const std::optional<NextLevel> nextLevel = nextLevelOf(*m_map); nextLevel && path.isEmpty()) {
        if (!nextLevel->path)
            return Message::tr("The next map, “%1”, was not found.").arg(nextLevel->name);
        path = *nextLevel->path;
    }
    if (path.isEmpty())
        return plan.afterLastLevel == AfterLastLevel::Repeat ? m_map : nullptr;

    std::shared_ptr<const Map> &cached = m_course->loaded[path];
    if (!cached) {
        const Result<Map> map = loadMap(m_map->type(), path, m_map->context);
        if (!map)
            return map.failure();
        if (const std::optional<Diagnostic> obstacle = obstacleToPlay(*map))
            return Message::tr("The next map, “%1”, cannot be played.")
                .arg(QFileInfo(path).fileName())
                .then(obstacle->message);
        cached = std::make_shared<const Map>(*map);
    }
    return cached;
}

void Run::leaveLevel(Events &events)
{
    const auto next = nextMap();
    if (!next || !*next) {
        m_isOver = true;
        if (next)
            events.append(events::win);
        else
            m_trouble = next.failure();
        return;
    }
    const Start &first = m_course->plan.start;
    m_map = *next;
    m_session = m_map->game->simulation.start(
        *m_map, {first.seed, first.options, m_session->tally(), {}, nullptr, first.isLive});
    ++m_levelsWon;
    if (m_session->startsAtCheckpoint())
        m_checkpoint = {m_map, m_session->clone(), m_levelsWon};
    events.append(events::nextMap);
}

} // namespace tw
