#pragma once

#include "core/settings/settings_reader.h"
#include "core/settings/tile_table.h"

namespace tw {

/// A larger picture would take too much memory to show.
inline constexpr int largestPictureSide = 4096;

/// Finds the pictures that a project file names. It reports those that cannot be drawn.
class PictureReader
{
public:
    PictureReader(SettingsReader &reader, QString chosenArcadeFolder)
        : m_reader(reader), m_chosenArcadeFolder(std::move(chosenArcadeFolder))
    {
    }

    /// A file's name, or one frame of a sheet.
    Picture read(const YamlNode &node);

    /// A word of ours, a colour, or a file's name.
    std::optional<Background> readBackground(const YamlNode &node);

    /// One of Arcade's images by its short name, such as "tiles/lava". None if it is not installed.
    Picture arcadeImage(const QString &name);

    /// Whether a picture of Arcade's was asked for, and Arcade is not installed.
    bool missesArcade() const { return m_arcadeFolders && m_arcadeFolders->isEmpty(); }

private:
    Picture pictureAt(const QString &path) const;
    QString arcadePath(const QString &name);
    Picture readFile(const YamlNode &name);
    std::optional<quint32> readColour(const YamlNode &colour);
    Picture readFrame(const YamlNode &sheet);

    SettingsReader &m_reader;
    QString m_chosenArcadeFolder;
    std::optional<QStringList> m_arcadeFolders; ///< looked for when first needed
};

} // namespace tw
