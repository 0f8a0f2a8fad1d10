#pragma once

#include "core/game/game.h"
#include "core/game/probe/startup.h"
#include "core/project/probe/python_host.h"

namespace tw::probe {

/// Is asked only once the game has loaded the level, so the solver can work on another thread meanwhile.
using RunSource = std::function<std::optional<Replay>()>;

/// Tries the levels of one game in that game, one after the other. It runs the user's code, on the calling thread.
class Tester
{
public:
    Tester(const GameCommand &command, const LoadContext &context, const std::function<bool()> &isCancelled,
           Patience patience = {});

    /// Has the game load the level, and run it for a second. Fails if the game cannot be asked, or fails whatever the
    /// level.
    Result<Trial> load(const Map &map);

    /// The same, and then the run, if there is one.
    Result<Trial> play(const Map &map, const RunSource &source, const std::function<void(int tries)> &onTry = {});

    /// The game's own levels of the commonest type, less those that are set aside. The closest model is first.
    const QList<Map> &models() const { return m_models; }
    PythonHost &host() { return m_host; }

    /// Whether the last failure will be that of every level.
    bool isHopeless() const { return m_isHopeless; }

private:
    Tester(const GameCommand &command, const QList<Map> &levels, const std::function<bool()> &isCancelled,
           Patience patience);

    /// What keeps the game from playing a second of this level.
    std::optional<Refusal> refusalOf(const Map &map, Result<Startup, Refusal> startup);
    bool failsAlikeOnPlainLevel(const Message &reason);
    Message giveUp(const Message &why);

    QList<Map> m_models;
    std::function<bool()> m_isCancelled;
    PythonHost m_host;
    bool m_hasLoaded = false;
    bool m_isHopeless = false;
};

/// Says that the game itself is at fault.
Message describeGameFailure(const Refusal &refusal);

} // namespace tw::probe
