#include "core/project/playing_order.h"

#include "core/catalog.h"
#include "core/game/interfaces/side_files.h"
#include "core/project/folder.h"

#include <QDir>

namespace tw {
namespace {

QStringList campaignIn(const QString &folder, const FileSystem &files)
{
    QStringList levels;
    for (const auto [game, format] : standardTypes()) {
        if (game->sideFiles)
            levels += game->sideFiles->campaignIn(folder, files);
    }
    return levels;
}

/// It ends before a level comes round again.
QStringList chainFrom(QString path, const LoadContext &context)
{
    QStringList levels;
    QSet<LevelId> seen;
    while (!path.isEmpty() && !seen.contains(LevelId(path))) {
        seen.insert(LevelId(path));
        levels.append(path);
        const Result<Map> map = openMap(path, context);
        path = (map ? nextLevelOf(*map) : std::nullopt).value_or(NextLevel()).path.value_or(QString());
    }
    return levels;
}

Result<PlayingOrder> orderIn(const QString &folder, const LoadContext &context)
{
    if (const QStringList campaign = campaignIn(folder, context.files); !campaign.isEmpty())
        return PlayingOrder{campaign};
    const FolderListing listing = FolderListing::ofPossibleLevels(folder, context);
    if (listing.isCutShort)
        return describeTooManyFiles(folder);
    QList<LevelSummary> levels;
    for (const QString &path : listing.files) {
        if (const std::optional<LevelSummary> level = summarise(path, context, folder); level && !level->isExcluded)
            levels.append(*level);
    }
    if (!std::ranges::all_of(levels, &LevelSummary::isSetAside))
        levels.removeIf([](const LevelSummary &level) { return level.isSetAside; });
    if (levels.isEmpty())
        return Message::tr("There is no level to play in %1.").arg(QDir::toNativeSeparators(folder));

    const LevelChain longest = chainsOf(levels).first();
    const LevelSummary &first = longest.levels.first();
    PlayingOrder order{campaignIn(QFileInfo(first.path).path(), context.files)};
    const bool takesAll = order.levels.isEmpty() && longest.isUnlinked();
    if (order.levels.isEmpty() && !takesAll)
        order.levels = chainFrom(first.path, context);
    const QSet<QString> taken(order.levels.begin(), order.levels.end());
    for (const LevelSummary &level : std::as_const(levels)) {
        if (!taken.contains(level.path))
            (takesAll && level.type == first.type ? order.levels : order.leftOut).append(level.path);
    }
    return order;
}

} // namespace

Result<PlayingOrder> PlayingOrder::at(const QString &path, const LoadContext &context)
{
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const bool isFolder = context.files.hasFolder(file.filePath());
    const bool isSideFile = context.files.hasFile(file.filePath()) && ownerOfSideFile(file.filePath());
    if (!isFolder && !isSideFile)
        return PlayingOrder{chainFrom(file.filePath(), context.withCache()), {}, nameFromFile(file.filePath())};
    const QString folder = isFolder ? file.filePath() : file.path();
    Result<PlayingOrder> order = orderIn(folder, context.withCache());
    if (order)
        order->usualTitle = nameFromFile(folder);
    return order;
}

} // namespace tw
