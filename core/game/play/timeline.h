#pragma once

#include "core/game/play/run.h"

namespace tw {

/// Where the player has been on a run's first level, in cells.
struct Trail
{
    QList<QList<QPointF>> lives;
    QList<QPointF> deaths;
};

/// A run that remembers its inputs, so that it can be rewound and saved.
class Timeline
{
public:
    explicit Timeline(const Run &start) : m_run(start), m_checkpoints{start} {}

    const Run &run() const { return m_run; }
    Events step(Input input);
    /// Goes back that many ticks, or to the start. What came after is forgotten.
    void rewind(Tick ticks);

    Replay replay() const;
    Trail trail() const;

private:
    struct Moment
    {
        Input input;
        std::optional<QPointF> player; ///< none on later levels
        bool isDeath = false;
    };

    static constexpr Tick checkpointInterval = 2 * ticksPerSecond;

    Run m_run;
    std::vector<Run> m_checkpoints;
    std::vector<Moment> m_moments;
};

} // namespace tw
