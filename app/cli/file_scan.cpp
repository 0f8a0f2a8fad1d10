#include "app/cli/file_scan.h"

#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/project/folder.h"
#include "core/settings/project_claim.h"

#include <QDir>

namespace tw::cli {
namespace {

Result<Map> readStandardInput(LoadContext context)
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return Message::verbatim(input.errorString());
    const auto text = readText(input);
    context.overrides.untitledFolder = QDir::currentPath();
    Map map = recogniseMap(text ? *text : Text(), {}, context);
    if (!text)
        map.level = Level::refused({}, codes::tooLarge, text.failure().message);
    return map;
}

} // namespace

QList<Candidate> candidatesFor(const QString &path, const LoadContext &context, QStringList &unreadable)
{
    const bool wasNamed = !QFileInfo(path).isDir();
    const FolderListing listing = wasNamed ? FolderListing{{path}, {}} : FolderListing::of(path);
    unreadable += listing.unreadableFolders;
    QList<Candidate> found;
    for (const QString &file : listing.files) {
        const QStringList literals = claimedLiteralsIn(file, context);
        for (const QString &level : literals.isEmpty() ? QStringList{file} : literals)
            found.append({level, wasNamed});
    }
    return found;
}

Finding examine(const Candidate &candidate, const LoadContext &context, const QStringList &excluded)
{
    const QString &path = candidate.path;
    Skipped notAMap{path, codes::notAMap.toString()};
    Skipped unwanted{path, "excluded"};
    const auto excludes = [&](const QString &glob) {
        return matchesPattern(glob, path) || (!glob.startsWith('/') && matchesPattern("**/" + glob, path));
    };
    if (std::ranges::any_of(excluded, excludes))
        return unwanted;
    if (candidate.wasNamed && QFileInfo(path).fileName() == Settings::fileName && QFileInfo(path).isFile()) {
        const LoadContext alone{{}, {.projectFile = path}};
        const MapType named = typeOfProject({}, alone);
        return examineProject(mapOf(named ? named : mainType(), {}, {}, alone));
    }
    if (!candidate.wasNamed && !mayBeMap(path, context))
        return notAMap;

    const Result<Map> map = path == u"-" ? readStandardInput(context) : openMap(path, context);
    if (!map)
        return map.failure();
    if (path != u"-" && map->settings.excludes(path))
        return unwanted;
    const bool isTooLarge = map->level.refusal && map->level.refusal->code == codes::tooLarge;
    if (const Game *owner = ownerOfSideFile(path); owner && !isTooLarge) {
        QList<Diagnostic> diagnostics = owner->sideFiles->check(path, map->level.text, context.files);
        diagnostics.removeIf([&](const Diagnostic &diagnostic) { return map->settings.ignores(diagnostic.code); });
        return Examined{
            path, {owner, map->format, path, map->settings, {map->level.text}, context}, diagnostics, false};
    }
    if (!candidate.wasNamed && isPlainlyOther(*map))
        return notAMap;
    return Examined{path, *map, diagnose(*map)};
}

Examined examineProject(const Map &map)
{
    const Settings &settings = map.settings;
    const auto text = readText(settings.path);
    const QString relative = QDir::current().relativeFilePath(settings.path);
    return {relative.startsWith("../../") ? settings.path : relative,
            {.level = {text ? *text : Text()}},
            projectMistakes(map),
            false};
}

} // namespace tw::cli
