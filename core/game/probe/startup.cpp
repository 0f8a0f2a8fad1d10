#include "core/game/probe/startup.h"

namespace tw::probe {

namespace {

/// What may get past a title screen. A command that holds nothing is a wait.
QList<Command> titleGestures()
{
    QList<Command> gestures{{{"ENTER"}}, {{"SPACE"}}};
    for (const int height : {0, 50, -50, 100, -100, 25, -25, 150, -150, -200})
        gestures.append({.held = {"MOUSE_LEFT"}, .aim = QPointF(0, height)});
    gestures += {{}, {{"RIGHT"}}};
    return gestures;
}

class Starter
{
public:
    Starter(Host &host, const Load &load) : m_host(host) { take(host.load(load)); }

    /// Returns false if one of the gestures has quit the game, which is then worth starting again.
    bool pressOn()
    {
        constexpr int screens = 3;
        static const QList<Command> gestures = titleGestures();
        play({}, 3);
        for (int tried = 0; tried < screens * gestures.size() && isWaiting(); ++tried) {
            const int index = tried % sizeOf(gestures);
            if (m_host.habits().quittingGestures.contains(index))
                continue;
            Command press = gestures[index];
            press.draws = press.aim.has_value(); // buttons are laid out as they are drawn
            play(press, 1);
            play({.aim = press.aim}, press.held.isEmpty() ? 5 * ticksPerSecond : 2);
            if (m_last.hasEnded && m_levelName.isEmpty() && !m_last.error && !m_host.failure()) {
                m_host.habits().quittingGestures.insert(index);
                return false;
            }
        }
        return true;
    }

    bool playsAnotherLevel(const Map &map) const
    {
        return !m_last.movers.isEmpty() && !Placement::find(map, m_stage, m_last.movers);
    }

    Result<Startup, Refusal> outcome(const Map &map) const
    {
        if (const std::optional<Message> failure = m_host.failure())
            return Refusal{Refusal::Cause::Process, *failure};
        const bool hasRead = !m_levelName.isEmpty();
        if (hasRead && !m_last.hasEnded) {
            if (const std::optional<Placement> placement = Placement::find(map, m_stage, m_last.movers))
                return Startup{m_stage, *placement, m_levelName};
        }
        return Refusal{hasRead ? Refusal::Cause::Level : Refusal::Cause::Game, reason()};
    }

private:
    bool isWaiting() const { return m_last.movers.isEmpty() && !m_last.hasEnded; }

    void take(const Report &report)
    {
        m_last = report;
        m_stage.update(report);
        if (m_levelName.isEmpty())
            m_levelName = report.openedLevels.value(0);
        if (report.caught && !m_levelName.isEmpty())
            m_caught = report.caught;
    }

    void play(const Command &command, Tick ticks)
    {
        for (Tick tick = 0; tick < ticks && isWaiting(); ++tick)
            take(m_host.step(command));
    }

    Message reason() const
    {
        if (const std::optional<GameError> &error = m_last.error ? m_last.error : m_caught)
            return error->describe();
        if (m_last.hasEnded) {
            const QString words = m_host.lastWords();
            return words.isEmpty() ? Message::tr("It ended without a word.") : Message::verbatim(words);
        }
        if (m_levelName.isEmpty())
            return Message::tr("It opened no level, even after Enter, Space and a few clicks.");
        if (m_last.movers.isEmpty())
            return Message::tr("It read the level, but none of Arcade's physics engines began to move a player.");
        return Message::tr("It read the level, but the walls that it made are not the level's.");
    }

    Host &m_host;
    Stage m_stage;
    Report m_last;
    QString m_levelName;
    std::optional<GameError> m_caught;
};

Result<Startup, Refusal> startWith(Host &host, const Map &map, Load load)
{
    Host::Habits &habits = host.habits();
    bool hasFailedInOldProcess = false;
    for (load.replace = habits.replace;;) {
        if (habits.canRestart == false)
            host.stop();
        const bool isRestart = host.isRunning();
        Starter starter(host, load);
        if (!starter.pressOn())
            continue;
        Result<Startup, Refusal> startup = starter.outcome(map);
        if (startup) {
            habits.replace = load.replace;
            habits.hasPlayed = true;
            if (isRestart || hasFailedInOldProcess)
                habits.canRestart = isRestart;
            return startup;
        }
        if (!habits.hasPlayed && load.replace == Replace::First && starter.playsAnotherLevel(map)) {
            // It may read all its levels for a menu, and play another than the first.
            load.replace = Replace::Every;
        } else if (isRestart && !habits.canRestart.has_value() && !host.failure()) {
            hasFailedInOldProcess = true;
            host.stop();
        } else {
            return startup;
        }
    }
}

} // namespace

Result<Startup, Refusal> Startup::of(Host &host, const Map &map, Seed seed)
{
    return startWith(host, map, {map.level.text, map.path, seed});
}

Result<Startup, Refusal> Startup::traced(Host &host, const Map &map)
{
    host.stop();
    return startWith(host, map, {.level = map.level.text, .path = map.path, .traces = true});
}

} // namespace tw::probe
