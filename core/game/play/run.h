#pragma once

#include "core/game/game.h"

namespace tw {

struct RunPlan
{
    Start start{};

    QStringList laterLevels{}; ///< a campaign's levels after the first; if none, next levels are followed
    AfterLastLevel afterLastLevel = AfterLastLevel::End;
};

/// A whole game: the levels in turn, the score between them, and starting over after a loss.
/// Copies are independent.
class Run
{
public:
    static Result<Run, Diagnostic> begin(const Map &map, RunPlan plan = {});

    Run(const Run &other);
    Run(Run &&) = default;
    Run &operator=(const Run &other) { return *this = Run(other); }
    Run &operator=(Run &&) = default;
    ~Run() = default;

    /// Does nothing once the run is over.
    Events step(Input input);

    Tick tick() const { return m_tick; }
    Seed seed() const { return m_course->plan.start.seed; }
    const Map &map() const { return *m_map; }
    /// The same, to hold on to while the run moves on.
    std::shared_ptr<const Map> sharedMap() const { return m_map; }
    const Session &session() const { return *m_session; }
    bool isOnFirstLevel() const { return m_map == m_course->firstMap; }
    bool isOver() const { return m_isOver; }
    /// Why the run could not go on to its next level. Empty otherwise.
    const Message &trouble() const { return m_trouble; }

private:
    /// What all copies share. The cache makes it unsafe to step them in different threads.
    struct Course
    {
        RunPlan plan;
        std::shared_ptr<const Map> firstMap;

        QHash<QString, std::shared_ptr<const Map>> loaded;
    };

    /// Where a loss returns to.
    struct Checkpoint
    {
        std::shared_ptr<const Map> map;
        std::shared_ptr<const Session> session;
        int levelsWon = 0;
    };

    explicit Run(std::shared_ptr<Course> course);

    void startOver();
    Result<std::shared_ptr<const Map>> nextMap() const;
    void leaveLevel(Events &events);

    std::shared_ptr<Course> m_course;
    std::shared_ptr<const Map> m_map;
    std::unique_ptr<Session> m_session;
    Checkpoint m_checkpoint;
    Tick m_tick = 0;
    int m_levelsWon = 0;
    bool m_isOver = false;
    Message m_trouble;
};

} // namespace tw
