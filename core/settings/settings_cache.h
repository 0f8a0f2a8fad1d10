#pragma once

#include "core/settings/settings.h"

#include <QMutex>

namespace tw {

/// What a project file says of which files are whose, before any file is asked about.
struct ProjectOutline
{
    QString game{};
    QList<Tile> definedTiles{};
    std::optional<Alphabet> ownGrid{};
    QStringList patterns{}; ///< of that grid's files
};

/// The project files that one pass over many levels has read. Any thread may use it.
class SettingsCache
{
public:
    /// Each calls `read` the first time, with a view of `files` that notes its dependencies.
    ProjectOutline outline(const QString &path, const FileSystem &files,
                           const std::function<ProjectOutline(const FileSystem &)> &read)
    {
        return lookUp(m_outlines, path, files, read);
    }

    Settings settings(const SettingsSchema &schema, TileSource tileSource, const QString &path, const FileSystem &files,
                      const std::function<Settings(const FileSystem &)> &read)
    {
        return lookUp(m_settings[size_t(tileSource)], std::pair(&schema, path), files, read);
    }

    /// Of all that it holds. They are not among those of the maps that were read through it.
    const Dependencies &dependencies() const { return *m_dependencies; }

private:
    template <class Key, class Value>
    Value lookUp(QHash<Key, Value> &known, const Key &key, const FileSystem &files,
                 const std::function<Value(const FileSystem &)> &read)
    {
        const QMutexLocker locker(&m_mutex);
        if (!known.contains(key))
            known.insert(key, read(files.recordingInto(m_dependencies)));
        return known.value(key);
    }

    QMutex m_mutex;
    std::shared_ptr<Dependencies> m_dependencies = std::make_shared<Dependencies>();
    QHash<QString, ProjectOutline> m_outlines;
    std::array<QHash<std::pair<const SettingsSchema *, QString>, Settings>, 3> m_settings; ///< by TileSource
};

} // namespace tw
