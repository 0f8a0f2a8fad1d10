#pragma once

#include "core/game/interfaces/side_files.h"
#include "core/level/diagnostic.h"

namespace tw::maze {

/// nivo.map, options.map and score.map, whatever the case of their names.
class MonsterFiles final : public SideFiles
{
public:
    std::optional<Kind> kindOf(const QString &path) const override;
    QString pathIn(const QString &folder, Kind kind, const FileSystem &files) const override;
    QList<Diagnostic> check(const QString &path, const Text &text, const FileSystem &files) const override;

    QStringList levels(const Text &campaign) const override;
    Result<Text> withLevels(const Text &campaign, const QStringList &levels) const override;
    Preferences preferences(const Text &options) const override;
    Text withPreferences(const Text &options, const Preferences &preferences) const override;
    Scores scores(const Text &scores) const override;
    Text scoreFile(const Scores &scores) const override;
};

} // namespace tw::maze
