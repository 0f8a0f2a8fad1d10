#pragma once

#include "core/game/map.h"
#include "core/game/probe/findings.h"

namespace tw::probe {

/// One thing that a project file now says otherwise, for a person to read.
struct SettingChange
{
    Message subject;
    Message before; ///< may be empty
    Message after;
    std::optional<Tile> tile{};
};

struct WrittenFindings
{
    Text text;
    QList<SettingChange> changes{};
    QList<Message> missed{}; ///< what was found, but cannot be said in a project file, and what was left as it was
};

/// Changes only the values that the findings contradict. The context names the project file, whose text is `project`.
Result<WrittenFindings> writeFindings(const Findings &findings, MapType type, const Text &project, LoadContext context);

} // namespace tw::probe
