#pragma once

#include "core/project/draft/python_source.h"
#include "core/settings/settings.h"

#include <QDir>

namespace tw {

/// Finds a game's own pictures by the names of their files. Whatever it does not find is empty.
class ArtGuesser
{
public:
    ArtGuesser(const QDir &folder, const FileSystem &files);

    /// From the project's folder.
    const QStringList &pictures() const { return m_pictures; }

    /// As code writes it, perhaps with only the end of its path.
    QString resolve(const QString &literal) const;

    /// "wall.xpm" for "Wall", and "collectible.png" for a coin.
    QString named(const QString &name, const SettingsSchema &schema) const;

    /// From a folder of pictures that are named as most of these numbers are, or else from a sheet with a frame for
    /// each.
    QMap<Tile, PictureName> numbered(const QList<Tile> &tiles, Tile empty, const QList<SourceLine> &source) const;

private:
    QMap<Tile, PictureName> fromNumberedFiles(const QList<Tile> &tiles) const;
    QMap<Tile, PictureName> fromSheet(const QList<Tile> &tiles, Tile empty, const QList<SourceLine> &source) const;

    QDir m_folder;
    FileSystem m_files;
    QStringList m_pictures;
};

} // namespace tw
