#include "core/project/draft/own_grids.h"

#include "core/catalog.h"
#include "core/files/address.h"
#include "core/project/draft/python_source.h"
#include "core/project/order/file_patterns.h"

#include <QRegularExpression>

namespace tw {

namespace {

QList<StoredGrid> gridsIn(const QStringList &paths, const QDir &folder, const FileSystem &files, const QString &sample)
{
    constexpr qint64 mostFileBytes = qint64(4) << 20;
    qint64 bytesLeft = qint64(32) << 20;
    QList<StoredGrid> grids;
    for (const QString &path : paths) {
        const QString relative = folder.relativeFilePath(path);
        const bool isProgram = source::languageOf(path).has_value();
        const qint64 size = files.sizeOf(path);
        if (path != sample
            && (isOtherPeoplesPath(relative) || (isProgram && isTestPath(relative))
                || size > std::min(bytesLeft, mostFileBytes)))
            continue;
        bytesLeft -= size;
        if (const auto text = files.read(path); text && !text->isBinary())
            grids += findStoredGrids(path, *text);
    }
    return grids;
}

/// The files that a pattern for the levels must not catch. A level may be too small or too varied to have been taken
/// for one, so a file is not among them if it is written in the levels' characters.
QStringList filesUnlike(const OwnGrids &own, const QStringList &paths, const FileSystem &files)
{
    constexpr qint64 headBytes = 4096;
    QSet<QChar> known{u' ', u'\r', u'\n'};
    QSet<QString> found;
    QSet<QString> folders;
    for (const StoredGrid &level : own.levels) {
        found.insert(fileOf(level.path));
        folders.insert(QFileInfo(level.path).path());
        const QString head = QString::fromUtf8(files.head(level.path, headBytes));
        known.unite({head.begin(), head.end()});
    }
    QStringList others;
    for (const QString &path : paths) {
        if (found.contains(path) || !folders.contains(QFileInfo(path).path()))
            continue;
        const QString head = QString::fromUtf8(files.head(path, headBytes));
        const auto foreign = std::ranges::count_if(head, [&](QChar each) { return !known.contains(each); });
        // Scores are in the same characters as a level of numbers.
        if (own.alphabet == Alphabet::Numbers || source::languageOf(path) || 10 * foreign >= head.size())
            others.append(path);
    }
    return others;
}

/// What is in a list with a level is a level too.
QString patternOfName(QString name)
{
    static const QRegularExpression index(R"(\[\d+\])");
    static const QRegularExpression ending(R"((\[\*\]|~\d+)+$)");
    return name.replace(index, "[*]").remove(ending);
}

/// Where each level has a folder, "level1/*.csv" and "level2/*.csv" become "level*/*.csv".
QStringList joiningNumberedFolders(const QStringList &globs)
{
    static const QRegularExpression number(R"(\d+(?=[^/]*/))");
    QStringList joined = QStringList(globs).replaceInStrings(number, "*");
    joined.removeDuplicates();
    return 2 * joined.size() <= globs.size() ? joined : globs;
}

QStringList patternsOf(const OwnGrids &own, const QStringList &others, const QDir &folder)
{
    QMap<QString, QStringList> filesByName;
    for (const StoredGrid &level : own.levels) {
        const Address address = Address::of(level.path).value_or(Address{level.path, {}});
        if (QStringList &files = filesByName[patternOfName(address.name)]; !files.endsWith(address.file))
            files.append(address.file);
    }
    QStringList patterns;
    for (const auto &[name, files] : filesByName.asKeyValueRange()) {
        for (const QString &glob : joiningNumberedFolders(patternsMatching(files, others, folder.path())))
            patterns.append(Address{glob, name}.toPath());
    }
    return patterns;
}

} // namespace

OwnGrids OwnGrids::among(const QStringList &paths, const QDir &folder, const FileSystem &files, const QString &sample)
{
    OwnGrids own{.levels = gridsIn(paths, folder, files, sample)};
    qint64 lead = 0; // of numbers over characters
    std::optional<Alphabet> ofSample;
    for (const StoredGrid &level : std::as_const(own.levels)) {
        lead += qint64(level.grid.width()) * level.grid.height() * (level.alphabet == Alphabet::Numbers ? 1 : -1);
        if (fileOf(level.path) == sample)
            ofSample = level.alphabet;
    }
    own.alphabet = ofSample.value_or(lead > 0 ? Alphabet::Numbers : Alphabet::Characters);
    own.levels.removeIf([&](const StoredGrid &level) { return level.alphabet != own.alphabet; });
    own.patterns = patternsOf(own, filesUnlike(own, paths, files), folder);
    return own;
}

} // namespace tw
