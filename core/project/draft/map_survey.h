#pragma once

#include "core/game/game.h"
#include "core/project/draft/physics_guess.h"

#include <QDir>

namespace tw {

/// The maps of a folder that are in a format that we know, and what they have in common.
class MapSurvey
{
public:
    struct Entry
    {
        QString path;
        MapType type;
        QList<Tile> tiles{};
        QString next{};              ///< the path of the level that it leads to
        QStringList slips{};         ///< the codes of the problems that a fix would remove
        QList<Tile> onOtherGround{}; ///< that stand on a wall which is not the ground that they need
        QList<Allowance> allowances{};
        bool isBroken = false;
        bool isFiledAsGood = false; ///< by its folder's name
        bool hasGrid = false;
    };

    /// Keeps the maps of the game that has the most, since a project file describes one game.
    MapSurvey(const QStringList &paths, const QDir &folder, const FileSystem &files);

    MapType type() const { return m_type; }
    const QList<Entry> &maps() const { return m_maps; }

    /// Takes out the maps that are broken on purpose, and those that the game never reaches. Says which, if any.
    std::optional<Guess> exclude(const PythonSource &source);
    std::optional<Guess> sharedSlips() const;

private:
    QStringList brokenFolders() const;
    QStringList unreachedMaps(const PythonSource &source) const;

    QDir m_folder;
    MapType m_type;
    QList<Entry> m_maps;
};

} // namespace tw
