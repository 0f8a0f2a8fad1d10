#include "app/player/playlist.h"

#include "core/catalog.h"

#include <QDir>

namespace tw {
namespace {

/// "lava-lake" becomes "Lava lake".
QString asTitle(QString fileName)
{
    fileName.replace('-', ' ').replace('_', ' ');
    return fileName.left(1).toUpper() + fileName.mid(1);
}

/// Nothing if `path` is a level rather than a campaign.
std::optional<QStringList> campaignAt(const QFileInfo &file, const FileSystem &files)
{
    if (!file.isDir() && !(file.exists() && ownerOfSideFile(file.filePath())))
        return std::nullopt;
    QStringList levels;
    for (const auto [game, format] : standardTypes()) {
        if (game->sideFiles)
            levels += game->sideFiles->campaignIn(file.isDir() ? file.absoluteFilePath() : file.absolutePath(), files);
    }
    return levels;
}

} // namespace

Result<Playlist> Playlist::load(const QString &path, const LoadContext &context)
{
    const QFileInfo file(path);
    const std::optional<QStringList> campaign = campaignAt(file, context.files);
    if (campaign && campaign->isEmpty())
        return Message::tr("There is no campaign with levels in %1. Name a level file instead.").arg(path);

    Playlist playlist;
    playlist.m_levels = campaign.value_or(QStringList{file.absoluteFilePath()});

    const Result<Map> first = openMap(playlist.m_levels.first(), context);
    if (!first)
        return first.failure();
    if (const std::optional<Diagnostic> obstacle = obstacleToPlay(*first))
        return Message::tr("“%1” cannot be played.").arg(QFileInfo(first->path).fileName()).then(obstacle->message);
    playlist.m_first = *first;
    playlist.m_title = asTitle(campaign ? QFileInfo(first->path).dir().dirName() : file.completeBaseName());
    return playlist;
}

std::optional<int> Playlist::levelWithCode(const QString &code) const
{
    for (int level = 0; level < sizeOf(m_levels) && !code.isEmpty(); ++level) {
        if (const Result<Map> map = loadMap(m_first.type(), m_levels[level], m_first.context);
            map && accessCodeOf(*map) == code)
            return level;
    }
    return std::nullopt;
}

Result<Run> Playlist::start(int level, const OptionValues &options, Seed seed) const
{
    const Result<Map> map = loadMap(m_first.type(), m_levels[level], m_first.context);
    if (!map)
        return map.failure();
    const auto run = Run::begin(
        *map,
        {{.seed = seed, .options = options, .isLive = true}, m_levels.mid(level + 1), game().campaign.afterLastLevel});
    return run ? Result<Run>(*run) : run.failure().message;
}

} // namespace tw
