#pragma once

#include "core/game/game.h"

namespace tw {

/// A game that is about to be shared.
struct SharedGame
{
    static constexpr std::chrono::seconds checkingTime{30}; ///< for all the levels

    QString title;
    QList<Map> levels;
    QStringList leftOut; ///< paths

    /// Of a folder, or from a level on. Fails unless every level can be played.
    static Result<SharedGame> at(const QString &path, const LoadContext &context);

    /// A name for its page.
    QString fileName() const;

    /// What its author should know first: the levels that have errors, cannot be won or are left out. Each level is
    /// solved within its share of the budget, whose `progress` counts the levels.
    QList<Message> warnings(const Budget &budget) const;
};

} // namespace tw
