#include "core/project/order/broken_link.h"

#include "core/project/folder.h"

#include <QFileInfo>
#include <QSet>

namespace tw {

std::optional<Message> linkBrokenBy(const FileChanges &changes, const QString &folder)
{
    QSet<QString> touched;
    QStringList leaving;
    for (const FileChange &change : changes) {
        touched.insert(change.from);
        if (change.moves() || change.deletes())
            leaving.append(change.from);
    }
    if (leaving.isEmpty())
        return std::nullopt;
    const Result<QList<Map>> levels = openLevelsIn(folder, {});
    if (!levels)
        return levels.failure();

    const auto linkFrom = [&](const QString &file, const QString &target) {
        return Message::tr("“%1” names “%2”, and that link would be broken.")
            .arg(QFileInfo(file).fileName())
            .arg(QFileInfo(target).fileName());
    };
    for (const Map &level : *levels) {
        const QString next = ownNextLevelOf(level).value_or(NextLevel()).path.value_or(QString());
        if (leaving.contains(next) && !touched.contains(level.path))
            return linkFrom(level.path, next);
        const bool isListed = level.settings.levelIndexes.contains(level.id());
        if (isListed && leaving.contains(level.path) && !touched.contains(level.settings.path))
            return linkFrom(level.settings.path, level.path);
    }
    return std::nullopt;
}

} // namespace tw
