#include "app/player/programme.h"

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
std::optional<QStringList> campaignAt(const QFileInfo &file, const Files &files)
{
    if (!file.isDir() && !(file.exists() && ownerOfSideFile(file.filePath())))
        return std::nullopt;
    QStringList levels;
    for (const Game *game : games()) {
        if (game->sideFiles)
            levels += game->sideFiles->campaignIn(file.isDir() ? file.absoluteFilePath() : file.absolutePath(), files);
    }
    return levels;
}

} // namespace

Result<Programme> Programme::load(const QString &path, const Files &files)
{
    const QFileInfo file(path);
    const std::optional<QStringList> campaign = campaignAt(file, files);
    if (campaign && campaign->isEmpty())
        return Message::tr("There is no campaign with levels in %1. Name a level file instead.").arg(path);

    Programme programme;
    programme.m_levels = campaign.value_or(QStringList{file.absoluteFilePath()});
    programme.m_files = files;
    const Result<Map> first = openMap(programme.m_levels.first(), files);
    if (!first)
        return first.failure();
    if (const std::optional<Diagnostic> obstacle = obstacleToPlay(*first))
        return Message::tr("“%1” cannot be played.").arg(QFileInfo(first->path).fileName()).then(obstacle->message);
    programme.m_first = *first;
    programme.m_title = asTitle(campaign ? QFileInfo(first->path).dir().dirName() : file.completeBaseName());
    return programme;
}

std::optional<int> Programme::levelWithCode(const QString &code) const
{
    for (int level = 0; level < sizeOf(m_levels) && !code.isEmpty(); ++level) {
        if (const Result<Map> map = loadMap(game(), m_levels[level], m_files);
            map && game().rules.accessCode(*map) == code)
            return level;
    }
    return std::nullopt;
}

Result<Run> Programme::start(int level, const OptionValues &options, Seed seed) const
{
    const Result<Map> map = loadMap(game(), m_levels[level], m_files);
    if (!map)
        return map.failure();
    const auto run = Run::begin(
        *map, {{seed, options}, m_files, m_levels.mid(level + 1), game().rules.features().testFlag(Feature::Endless)});
    return run ? Result<Run>(*run) : run.failure().message;
}

} // namespace tw
