#pragma once

#include "core/files/file_system.h"
#include "core/game/interfaces/session.h"
#include "core/level/diagnostic.h"

namespace tw {

struct Score
{
    QString name;
    int points = 0;

    friend bool operator==(const Score &, const Score &) = default;
};

/// The best scores, best first.
using Scores = QList<Score>;
inline constexpr int scoresKept = 5;
inline constexpr int longestPlayerName = 20;

/// What the player's Options page sets.
struct Preferences
{
    QString playerName{};
    bool hasSound = true;
    OptionValues options{};

    friend bool operator==(const Preferences &, const Preferences &) = default;
};

/// The files that a game keeps beside its levels. Writing keeps unknown options, and what follows a campaign.
class SideFiles
{
public:
    enum class Kind { Campaign, Options, Scores };

    SideFiles() = default;
    virtual ~SideFiles() = default;
    Q_DISABLE_COPY_MOVE(SideFiles)

    virtual std::optional<Kind> kindOf(const QString &path) const = 0;
    /// Where that file is in `folder`, or would be.
    virtual QString pathIn(const QString &folder, Kind kind, const FileSystem &files = {}) const = 0;
    virtual QList<Diagnostic> check(const QString &path, const Text &text, const FileSystem &files) const = 0;

    /// The names of the campaign's levels, in order.
    virtual QStringList levels(const Text &campaign) const = 0;
    virtual Result<Text> withLevels(const Text &campaign, const QStringList &levels) const = 0;
    virtual Preferences preferences(const Text &options) const = 0;
    virtual Text withPreferences(const Text &options, const Preferences &preferences) const = 0;
    virtual Scores scores(const Text &scores) const = 0;
    virtual Text scoreFile(const Scores &scores) const = 0;

    /// The paths of the levels of the campaign in `folder`, if it has one. Some may not exist.
    QStringList campaignIn(const QString &folder, const FileSystem &files) const;
    /// Where the campaign beside this level lists it, from 0.
    std::optional<int> ordinalOf(const QString &levelPath, const FileSystem &files) const;
};

} // namespace tw
