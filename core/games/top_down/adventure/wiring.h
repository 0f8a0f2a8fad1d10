#pragma once

#include "core/game/game.h"
#include "core/games/common/wiring_codes.h"
#include "core/games/top_down/adventure/formula.h"

namespace tw::top_down {

/// The header's switches and gates, and what is wrong with them.
struct Wiring
{
    struct Entry
    {
        YamlNode node;
        std::optional<Cell> cell{};
        bool isOnItsTile = false;
    };

    struct Switch : Entry
    {
        QString id{};
        bool isOn = false;
    };

    struct Gate : Entry
    {
        std::optional<Formula> formula{}; ///< none if it is malformed; its switch numbers are indexes into `switches`
    };

    QList<Switch> switches;
    QList<Gate> gates;
    QList<Diagnostic> longFormulas; ///< of more than two terms, which only some games take
    QList<Diagnostic> problems;     ///< the first few
    QList<YamlNode> unknownEntries; ///< the values under keys that mean nothing here, at any depth

    static Wiring of(const Map &map);

    /// Null if no entry is right for that cell.
    const Switch *switchAt(Cell cell) const;
    const Gate *gateAt(Cell cell) const;
};

} // namespace tw::top_down
