#include "core/project/order/new_level.h"

#include "core/game/interfaces/side_files.h"
#include "core/project/folder.h"

#include <QDir>
#include <QRegularExpression>

namespace tw {

QList<Map> neighboursAmong(QList<Map> levels, MapType type, const QString &folder, const QString &root)
{
    levels.removeIf([&](const Map &level) { return level.type() != type || level.grid().size().isEmpty(); });
    const auto keepIfAny = [&](const auto &isBetter) {
        if (std::ranges::any_of(levels, isBetter))
            levels.removeIf(std::not_fn(isBetter));
    };
    keepIfAny([&](const Map &level) { return QFileInfo(level.path).path() == folder; });
    keepIfAny([&](const Map &level) { return !isSetAside(level, root); });
    constexpr qsizetype mostNeighbours = 200;
    return levels.mid(0, mostNeighbours);
}

FileChanges NewGame::files() const
{
    const Game &game = *type.game;
    const QString level = "levels/level-1." + type.format->suffix();
    QStringList settings{"# " + Message::tr("The settings of this game, for Tilewright.").toString()};
    for (const auto &[key, text] : {std::pair("title: ", title), {"author: ", author}}) {
        if (!text.isEmpty())
            settings.append(key + YamlValue::text(text).source());
    }
    if (game.schema.isAdjustable())
        settings.append("game: " + game.schema.game);
    if (!game.sideFiles && !game.header.setNextLevel)
        settings.append("levels: [" + level + ']');
    if (game.newGameSettings)
        settings += game.newGameSettings(kit);
    const FileChange project{.to = QDir(folder).filePath(Settings::fileName), .after = Text::fromLines(settings)};

    LoadContext alone{FileSystem::inMemory()};
    alone.files.overlay(project.to, Text::fromLines(settings));
    const QString path = QDir(folder).filePath(level);
    FileChanges changes{{.to = path, .after = newLevel(type, game.usualSize, path, alone).level.text}};
    if (game.sideFiles)
        changes.append({.to = game.sideFiles->pathIn(QFileInfo(path).path(), SideFiles::Kind::Campaign, alone.files),
                        .after = *game.sideFiles->withLevels({}, {QFileInfo(path).fileName()})});
    return changes << project;
}

QString freePathAfter(const QString &level, const FileSystem &files)
{
    static const QRegularExpression lastNumber(R"(^(.*?)([0-9]{1,6})([^0-9]*)$)");
    const QFileInfo file(level);
    QRegularExpressionMatch parts = lastNumber.match(file.completeBaseName());
    if (!parts.hasMatch())
        parts = lastNumber.match(file.completeBaseName() + "-1");
    const QString suffix = file.suffix().isEmpty() ? QString() : '.' + file.suffix();
    for (int number = parts.captured(2).toInt() + 1;; ++number) {
        const QString digits = QString::number(number).rightJustified(parts.capturedLength(2), '0');
        if (QString path = file.dir().filePath(parts.captured(1) + digits + parts.captured(3) + suffix);
            !files.has(path))
            return path;
    }
}

} // namespace tw
