#pragma once

#include "core/files/file_changes.h"
#include "core/game/probe/lab.h"
#include "core/project/probe/findings_writer.h"
#include "core/project/probe/python_host.h"

namespace tw::probe {

/// What experiments on a game would make of its project file. Nothing has been written.
struct Measurement
{
    struct Request
    {
        GameCommand command;
        QString projectFile; ///< which need not exist
        LoadContext context{};
        std::function<bool()> isCancelled;
        Lab::Progress progress{};
        Patience patience{};
    };

    MapType type{};
    FileChange change{};
    QList<SettingChange> settings{};
    QList<Message> missed{};

    /// Why it ended early. Whatever is in `settings` was found before that.
    std::optional<Message> failure{};
    bool mayNeedOtherPython = false;
    QString arcadeFolder{}; ///< that the game imported

    bool hasFindings() const { return bool(type); }

    /// Runs the user's code, on the calling thread.
    static Measurement take(const Request &request);
};

} // namespace tw::probe
