#include "app/cli/file_scan.h"

#include "core/catalog.h"
#include "core/folder.h"

#include <QDir>

namespace tw::cli {
namespace {

Result<Map> readStandardInput(const Files &files)
{
    QFile input;
    input.open(stdin, QIODevice::ReadOnly);
    const auto text = readText(input);
    Map map = mapOf(gameFor({}, text ? *text : Text()), text ? *text : Text());
    map.settings = files.settingsFor(QDir::current().filePath("-"));
    if (!text)
        map.level = Level::refused({}, codes::tooLarge, text.failure().message);
    return map;
}

} // namespace

QList<Candidate> candidatesFor(const QString &path, QStringList &unreadable)
{
    if (!QFileInfo(path).isDir())
        return {{path, true}};
    const FolderListing listing = FolderListing::of(path);
    unreadable += listing.unreadableFolders;
    QList<Candidate> found;
    for (const QString &file : listing.files)
        found.append({file});
    return found;
}

Finding examine(const Candidate &candidate, const Files &files, const QStringList &excluded)
{
    const QString &path = candidate.path;
    Skipped notAMap{path, codes::notAMap.toString()};
    Skipped unwanted{path, "excluded"};
    if (std::ranges::any_of(
            excluded, [&](const QString &glob) { return matchesGlob(glob, path) || matchesGlob("**/" + glob, path); }))
        return unwanted;
    if (candidate.wasNamed && QFileInfo(path).fileName() == Settings::fileName && QFileInfo(path).isFile())
        return examineProject(Files({.file = path}).settingsFor({}));
    if (!candidate.wasNamed && !mayBeMap(path))
        return notAMap;

    const Result<Map> map = path == u"-" ? readStandardInput(files) : openMap(path, files);
    if (!map)
        return map.failure();
    if (path != u"-" && map->settings.excludes(path))
        return unwanted;
    const bool isTooLarge = map->level.refusal && map->level.refusal->code == codes::tooLarge;
    if (const Game *owner = ownerOfSideFile(path); owner && !isTooLarge) {
        QList<Diagnostic> diagnostics = owner->sideFiles->check(path, map->level.text, files);
        diagnostics.removeIf([&](const Diagnostic &diagnostic) { return map->settings.ignores(diagnostic.code); });
        return Examined{path, {owner, path, map->settings, {map->level.text}}, diagnostics, false};
    }
    if (!candidate.wasNamed && isPlainlyOther(*map))
        return notAMap;
    return Examined{path, *map, diagnose(*map)};
}

Examined examineProject(const Settings &settings)
{
    const auto text = readText(settings.path);
    const QString relative = QDir::current().relativeFilePath(settings.path);
    return {relative.startsWith("../../") ? settings.path : relative,
            {.level = {text ? *text : Text()}},
            projectMistakes(settings),
            false};
}

} // namespace tw::cli
