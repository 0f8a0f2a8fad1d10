#include "core/project/draft/map_survey.h"

#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/game/checks/common_checks.h"
#include "core/project/folder.h"
#include "core/project/order/file_patterns.h"
#include "core/settings/settings_edit.h"

#include <QRegularExpression>

namespace tw {

namespace {

MapSurvey::Entry entryOf(const Map &map)
{
    MapSurvey::Entry entry{map.path, map.type(), countTiles(map.grid()).keys()};
    entry.next = ownNextLevelOf(map).value_or(NextLevel()).path.value_or(QString());
    entry.hasGrid = !map.level.refusal;
    if (entry.hasGrid && map.game->allowancesFor)
        entry.allowances = map.game->allowancesFor(map);
    static const QRegularExpression good("^(good|valid|ok)", QRegularExpression::CaseInsensitiveOption);
    entry.isFiledAsGood = QFileInfo(map.path).dir().dirName().contains(good);
    for (const Diagnostic &diagnostic : diagnose(map)) {
        entry.isBroken |= diagnostic.isError();
        if (diagnostic.fix != Fix::None)
            entry.slips.append(diagnostic.code.toString());
        const Cell cell = diagnostic.place.cell.value_or(Cell{-1, -1});
        const TileType *type = map.tiles().find(map.grid().at(cell));
        const TileType *ground = map.tiles().find(map.grid().at(cell + Cell{0, 1}));
        if (type && ground && ground->behaviour->encloses && !type->needsBelow.isEmpty()
            && !type->needsBelow.contains(ground->tile))
            entry.onOtherGround.append(type->tile);
    }
    return entry;
}

} // namespace

MapSurvey::MapSurvey(const QStringList &paths, const QDir &folder, const FileSystem &files) : m_folder(folder)
{
    qint64 bytesLeft = qint64(8) << 20;
    const LoadContext bare{files, {.projectFile = QString()}};
    for (const QString &path : paths) {
        if (!typeWithSuffix(path) || !mayBeMap(path, bare) || files.sizeOf(path) > bytesLeft)
            continue;
        bytesLeft -= files.sizeOf(path);
        if (const Result<Map> map = openMap(path, bare);
            map && map->game->schema.isAdjustable() && !isPlainlyOther(*map))
            m_maps.append(entryOf(*map));
    }
    m_type = std::ranges::max(standardTypes(), {},
                              [this](MapType type) { return std::ranges::count(m_maps, type, &Entry::type); });
    m_maps.removeIf([this](const Entry &map) { return map.type != m_type; });
}

/// Only a folder's name tells maps that are broken on purpose from levels that need work.
QStringList MapSurvey::brokenFolders() const
{
    static const QRegularExpression broken(R"(invalid|broken|wrong|error|erreur|corrupt|(^|[/_-])bad)",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList folders;
    for (const Entry &map : m_maps) {
        // The topmost folder that says so takes all below it along.
        const QStringList names = QFileInfo(m_folder.relativeFilePath(map.path)).path().split('/');
        const auto telling =
            std::ranges::find_if(names, [](const QString &name) { return isTestPath(name) || name.contains(broken); });
        if (map.isBroken && telling != names.end())
            folders.append(QStringList(names.begin(), telling + 1).join('/') + '/');
    }
    folders.removeDuplicates();
    return folders;
}

/// None unless the code names a level that begins a chain, and has no other way of coming by one.
QStringList MapSurvey::unreachedMaps(const PythonSource &source) const
{
    constexpr int shortestChain = 3;
    static const QRegularExpression findsLevels(
        R"(\b(sys\.argv|argparse|listdir|scandir|glob|iterdir|input)\b|[{%]\w*\}?\.txt|["']\.txt)");
    QString code;
    for (const SourceLine &line : source)
        code += line.code + '\n';
    QHash<QString, QString> next;
    for (const Entry &map : m_maps)
        next.insert(map.path, map.next);

    QSet<QString> reached;
    qsizetype longest = 0;
    for (const Entry &map : m_maps) {
        QSet<QString> chain;
        const bool isNamed = code.contains(QFileInfo(map.path).fileName());
        for (QString path = map.path; isNamed && next.contains(path) && !chain.contains(path); path = next[path])
            chain.insert(path);
        longest = std::max(longest, chain.size());
        reached += chain;
    }
    QStringList unreached;
    for (const Entry &map : m_maps) {
        if (!reached.contains(map.path))
            unreached.append(map.path);
    }
    return longest < shortestChain || code.contains(findsLevels) ? QStringList() : unreached;
}

std::optional<Guess> MapSurvey::exclude(const PythonSource &source)
{
    QStringList patterns;
    for (const QString &folder : brokenFolders()) {
        // A game whose only maps are in "tests" plays those.
        if (std::ranges::all_of(m_maps,
                                [&](const Entry &map) { return isInside(map.path, m_folder.filePath(folder)); }))
            continue;
        m_maps.removeIf([&](const Entry &map) { return isInside(map.path, m_folder.filePath(folder)); });
        patterns.append(folder + '*');
    }
    const QStringList unreached = unreachedMaps(source);
    m_maps.removeIf([&](const Entry &map) { return unreached.contains(map.path); });
    QStringList kept;
    std::ranges::transform(m_maps, std::back_inserter(kept), &Entry::path);
    patterns += patternsMatching(unreached, kept, m_folder.path());
    if (patterns.isEmpty())
        return std::nullopt;
    return Guess{"exclude", wordList(patterns).source(),
                 unreached.isEmpty() ? Message::tr("maps there have errors, as a test's do")
                                     : Message::tr("no chain of levels from the code leads to these")};
}

std::optional<Guess> MapSurvey::sharedSlips() const
{
    QStringList shared = m_maps.size() > 1 ? m_maps.first().slips : QStringList();
    shared.removeDuplicates();
    for (const Entry &map : m_maps)
        shared.removeIf([&](const QString &code) { return !map.slips.contains(code); });
    if (shared.isEmpty())
        return std::nullopt;
    return Guess{"ignore", wordList(shared).source(),
                 Message::tr("every level is written so, and the game's loader may rely on it")};
}

} // namespace tw
