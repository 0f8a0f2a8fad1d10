#pragma once

#include "core/files/file_changes.h"
#include "core/game/map.h"
#include "core/project/order/level_order.h"

namespace tw {

/// What can be done to the levels that are items of one list in a program. It writes nothing.
class LevelListEdit
{
public:
    struct Plan
    {
        FileChanges changes;
        QString level{};         ///< the address that the new or moved one will have
        QStringList disturbed{}; ///< the addresses that will mean another level, or none
    };

    /// Of the list that holds this level.
    LevelListEdit(QString level, LoadContext context) : m_level(std::move(level)), m_context(std::move(context)) {}

    /// Whether there is such a list, and the project has no "levels" of its own.
    bool givesOrder() const;

    /// An empty level after it.
    Result<Plan> add() const;
    Result<Plan> duplicate() const;
    Result<Plan> remove() const;
    Result<Plan> move(Side side, const QString &anchor) const;

    /// Why a variable cannot be renamed, moved or removed.
    static Message describeVariable(const QString &level);

private:
    class List;

    QString m_level;
    LoadContext m_context;
};

} // namespace tw
