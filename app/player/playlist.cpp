#include "app/player/playlist.h"

#include "core/catalog.h"

#include <QFileInfo>

namespace tw {

Result<Playlist> Playlist::of(const QStringList &levels, const QString &usualTitle, const LoadContext &context)
{
    const Result<Map> first = openMap(levels.first(), context);
    if (!first)
        return first.failure();
    if (const std::optional<Diagnostic> obstacle = obstacleToPlay(*first))
        return Message::tr("“%1” cannot be played.").arg(QFileInfo(first->path).fileName()).then(obstacle->message);
    Playlist playlist;
    playlist.m_levels = levels;
    playlist.m_first = *first;
    playlist.m_title = first->settings.title.isEmpty() ? usualTitle : first->settings.title;
    return playlist;
}

Result<Map> Playlist::load(int level) const
{
    return loadMap(m_first.type(), m_levels[level], m_first.context);
}

QString Playlist::nameOf(int level) const
{
    const Result<Map> map = load(level);
    return map ? shownNameOf(*map) : nameFromFile(m_levels[level]);
}

std::optional<int> Playlist::levelWithCode(const QString &code) const
{
    for (int level = 0; level < sizeOf(m_levels) && !code.isEmpty(); ++level) {
        if (const Result<Map> map = load(level); map && accessCodeOf(*map) == code)
            return level;
    }
    return std::nullopt;
}

Result<Run> Playlist::start(int level, const Start &start) const
{
    const Result<Map> map = load(level);
    if (!map)
        return map.failure();
    const auto run = Run::begin(*map, {start, m_levels.mid(level + 1), game().campaign.afterLastLevel});
    return run ? Result<Run>(*run) : run.failure().message;
}

} // namespace tw
