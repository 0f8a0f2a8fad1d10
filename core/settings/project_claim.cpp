#include "core/settings/project_claim.h"

#include "core/files/address.h"
#include "core/files/paths.h"
#include "core/level/grid.h"
#include "core/settings/settings_cache.h"
#include "core/settings/settings_reader.h"

#include <QDir>

namespace tw {

namespace {

ProjectOutline readOutline(const QString &path, const FileSystem &files)
{
    const auto text = files.read(path);
    const auto root = YamlNode::parse(text ? text->lines() : QStringList());
    if (!root)
        return {};
    ProjectOutline outline{wordAt(*root, u"game")};
    for (const YamlNode &entry : findCaseless(*root, u"tiles").children())
        outline.definedTiles += rowFromString(entry.key()).mid(0, 1);
    if (const TileSource source = tileSourceIn(*root); source != TileSource::Game) {
        const YamlNode globs = findCaseless(*root, u"files");
        outline.ownGrid = alphabetOf(source);
        outline.patterns = globs ? SettingsReader(files, path).wordsOf(globs) : defaultGlobs(*outline.ownGrid);
    }
    return outline;
}

ProjectOutline outlineOf(const QString &file, const LoadContext &context)
{
    if (file.isEmpty())
        return {};
    const auto read = [&](const FileSystem &files) { return readOutline(file, files); };
    return context.cache ? context.cache->outline(file, context.files, read) : read(context.files);
}

/// Its glob and its name. Only a JSON file has literals that a pattern with no name can claim.
Address partsOf(const QString &pattern)
{
    const qsizetype mark = pattern.lastIndexOf('#');
    return mark > pattern.lastIndexOf('/') ? Address{pattern.first(mark), pattern.sliced(mark + 1)}
                                           : Address{pattern, {}};
}

/// The patterns of the names that the project claims in this file.
QStringList namesClaimedIn(const QString &file, const QString &projectFile, const ProjectOutline &outline)
{
    QStringList names;
    for (const QString &pattern : outline.patterns) {
        const Address parts = partsOf(pattern);
        if ((!parts.name.isEmpty() || isLiteralPath(file)) && matchesGlob(parts.file, relativeTo(projectFile, file)))
            names.append(parts.name);
    }
    return names;
}

/// A name that is written out claims whatever has it. Any other takes only the grids of the project's kind.
bool claims(const QStringList &names, const source::NamedLiteral &literal, Alphabet alphabet)
{
    using Kind = source::GridLiteral::Kind;
    if (names.contains(literal.name) && !literal.name.isEmpty())
        return true;
    return literal.kind == (alphabet == Alphabet::Numbers ? Kind::Numbers : Kind::Characters)
        && std::ranges::any_of(names, [&](const QString &name) { return claimsName(name, literal.name); });
}

} // namespace

QString relativeTo(const QString &projectFile, const QString &path)
{
    return QFileInfo(projectFile).absoluteDir().relativeFilePath(QFileInfo(path).absoluteFilePath());
}

TileSource tileSourceIn(const YamlNode &root)
{
    const QString format = wordAt(root, u"format");
    if (format == u"numbers")
        return TileSource::Numbered;
    return format == u"rows" ? TileSource::Project : TileSource::Game;
}

QStringList defaultGlobs(Alphabet alphabet)
{
    return alphabet == Alphabet::Numbers ? QStringList{"*.csv", "*.txt"} : QStringList{"*.txt", "*.TXT"};
}

bool matchesPattern(const QString &pattern, const QString &path)
{
    const std::optional<Address> address = Address::of(path);
    if (!address)
        return matchesGlob(pattern, path);
    const Address parts = partsOf(pattern);
    return matchesGlob(parts.file, address->file) && (parts.name.isEmpty() || claimsName(parts.name, address->name));
}

QStringList claimedLiteralsIn(const QString &file, const LoadContext &context)
{
    const std::optional<source::Language> language = source::languageOf(file);
    const QString projectFile = language ? projectFileFor(file, context) : QString();
    const ProjectOutline outline = outlineOf(projectFile, context);
    const QStringList names = namesClaimedIn(file, projectFile, outline);
    if (names.isEmpty())
        return {};
    const auto bytes = context.files.bytes(file);
    const auto program = source::SourceFile::scan(bytes ? *bytes : QByteArray(), *language);
    QStringList addresses;
    for (const source::NamedLiteral &literal : program->literals()) {
        if (claims(names, literal, *outline.ownGrid))
            addresses.append(Address{file, literal.name}.toPath());
    }
    return addresses;
}

ProjectClaim ProjectClaim::on(const QString &mapPath, const LoadContext &context)
{
    const QString file = projectFileFor(mapPath, context);
    const ProjectOutline outline = outlineOf(file, context);
    bool isClaimed = !outline.ownGrid || mapPath.isEmpty();
    if (!isClaimed && isLiteralPath(mapPath)) {
        const Address address = Address::of(mapPath).value_or(Address{mapPath, {}});
        isClaimed = std::ranges::any_of(namesClaimedIn(address.file, file, outline),
                                        [&](const QString &name) { return claimsName(name, address.name); });
    } else if (!isClaimed) {
        const QString relative = relativeTo(file, mapPath);
        isClaimed =
            std::ranges::any_of(outline.patterns, [&](const QString &glob) { return matchesGlob(glob, relative); });
    }
    return isClaimed ? ProjectClaim{outline.game, outline.ownGrid, outline.definedTiles} : ProjectClaim();
}

} // namespace tw
