#pragma once

#include "core/files/scratch_copy.h"
#include "core/project/probe/game_command.h"
#include "core/project/probe/line_process.h"
#include "core/project/probe/wire.h"

namespace tw::probe {

/// How long the game may take to answer.
struct Patience
{
    std::chrono::milliseconds start = std::chrono::seconds(120); ///< uv may have Arcade to install first
    std::chrono::milliseconds load = std::chrono::seconds(15);
    std::chrono::milliseconds tick = std::chrono::seconds(10); ///< one may load the next level
};

/// A Python game with our probe inside it, running in a copy of its folder. Nothing is copied or run before the first
/// load. It must be made, used and destroyed on one thread.
class PythonHost final : public Host
{
public:
    /// `levels` are the files that the game may open as its first level.
    PythonHost(GameCommand command, QStringList levels, std::function<bool()> isCancelled, Patience patience = {});

    Report load(const Load &load) override;
    Report step(const Command &command) override;
    void stop() override { m_process.reset(); }
    bool isRunning() const override { return m_process != nullptr; }
    std::optional<Message> failure() const override { return m_failure; }
    QString lastWords() const override { return m_process ? m_process->lastWords() : QString(); }

    /// After a hang or a crash, which another level may be spared. Any other failure stays.
    void recover();

    /// Whether Python has failed to start, or to import something.
    bool mayNeedOtherPython() const
    {
        return m_missesModule || (!m_probePath.isEmpty() && m_greeting.library.isEmpty());
    }

    /// Where the game's Arcade is. Empty until it has started.
    const QString &library() const { return m_greeting.library; }

private:
    std::optional<Message> copyGame();
    std::optional<Message> startProcess();
    std::optional<Message> greet();
    Result<QJsonObject> receive(std::chrono::milliseconds patience);
    Report exchange(const QJsonObject &request, std::chrono::milliseconds patience);

    GameCommand m_command;
    QStringList m_levels; ///< from the folder
    std::function<bool()> m_isCancelled;
    Patience m_patience;
    ScratchCopy m_copy;
    QString m_probePath;
    std::unique_ptr<LineProcess> m_process; ///< after the copy, so that it ends first
    int m_loads = 0;
    bool m_missesModule = false;
    Greeting m_greeting;
    ReportReader m_reader;
    std::optional<Message> m_failure;
};

} // namespace tw::probe
