#include "core/files/paths.h"

#include <QDir>
#include <QRegularExpression>

namespace tw {

namespace {

/// With each name in the case that the disk has, so that one file has one path however a link spells it.
QString asSpeltOnDisk(const FileSystem &files, QString folder, const QString &relative)
{
    if (QDir::isAbsolutePath(relative))
        return QDir::cleanPath(relative);
    for (const QString &name : relative.split('/')) {
        const QList<FileSystem::Entry> entries = files.entries(folder).value_or(QList<FileSystem::Entry>());
        const auto match = std::ranges::find(entries, name.toCaseFolded(),
                                             [](const FileSystem::Entry &entry) { return entry.name.toCaseFolded(); });
        folder = QDir::cleanPath(folder + '/' + (match == entries.end() ? name : match->name));
    }
    return folder;
}

/// Whether the first names of a path are those of the pattern, in which "**" stands for any number.
bool startsWithPattern(const QStringList &names, const QStringList &pattern)
{
    QList<bool> matchesUpTo(names.size() + 1);
    matchesUpTo[0] = true;
    for (const QString &segment : pattern) {
        if (segment == u"**") {
            std::fill(std::ranges::find(matchesUpTo, true), matchesUpTo.end(), true);
            continue;
        }
        const bool hasWildcards = segment.contains('*') || segment.contains('?') || segment.contains('[');
        const auto wildcard =
            hasWildcards ? QRegularExpression::fromWildcard(segment, Qt::CaseSensitive) : QRegularExpression();
        for (qsizetype count = names.size(); count > 0; --count) {
            const QString &name = names[count - 1];
            matchesUpTo[count] = matchesUpTo[count - 1]
                && (name == segment || (hasWildcards && wildcard.isValid() && name.contains(wildcard)));
        }
        matchesUpTo[0] = false;
    }
    return matchesUpTo.contains(true);
}

} // namespace

bool matchesGlob(const QString &glob, const QString &path)
{
    // "**.txt" is "**/*.txt", and "old**" is "old*/**".
    static const QRegularExpression starsThenName(R"(\*\*(?=[^/*]))");
    static const QRegularExpression nameThenStars(R"((?<=[^/*])\*\*)");
    QStringList pattern =
        QDir::cleanPath(glob).replace(starsThenName, "**/*").replace(nameThenStars, "*/**").split('/');
    if (!QDir::cleanPath(glob).contains('/'))
        pattern.prepend("**");
    else if (glob.startsWith('/') && QDir::isRelativePath(path))
        pattern.removeFirst();
    return startsWithPattern(QDir::cleanPath(path).split('/'), pattern);
}

QString globOf(const QString &relativePath)
{
    static const QRegularExpression wildcard(R"(([*?[]))");
    const QString escaped = QString(relativePath).replace(wildcard, "[\\1]");
    return escaped.contains('/') ? escaped : '/' + escaped;
}

QStringList ancestorsOf(const QString &path)
{
    QStringList folders{QFileInfo(path).absolutePath()};
    for (;;) {
        const QString parent = QFileInfo(folders.last()).absolutePath();
        if (parent.size() >= folders.last().size())
            return folders;
        folders.append(parent);
    }
}

QStringList foldersAbove(const FileSystem &files, const QString &path)
{
    QStringList folders;
    for (const QString &folder : ancestorsOf(path)) {
        folders.append(folder);
        if (files.has(QDir(folder).filePath(".git")))
            break;
    }
    return folders;
}

std::optional<QString> repositoryOf(const FileSystem &files, const QString &folder)
{
    QString top = foldersAbove(files, QDir(folder).filePath("file")).last();
    if (top == QDir::homePath() || !files.has(QDir(top).filePath(".git")))
        return std::nullopt;
    return top;
}

bool isInside(const QString &path, const QString &folder)
{
    return !folder.isEmpty() && path.startsWith(folder.endsWith('/') ? folder : folder + '/');
}

std::optional<QString> findFrom(const FileSystem &files, const QString &mapPath, const QString &name)
{
    if (mapPath.isEmpty())
        return std::nullopt;
    const QString portableName = QString(name).replace('\\', '/');
    for (const QString &folder : foldersAbove(files, mapPath)) {
        if (const QString path = QDir(folder).filePath(portableName); files.hasFile(path))
            return namesIgnoreCase ? asSpeltOnDisk(files, folder, portableName) : QDir::cleanPath(path);
    }
    return std::nullopt;
}

bool differsInCase(const QString &name, const QString &path)
{
    const QString names = QDir::cleanPath(QString(name).replace('\\', '/')).remove("../");
    return !path.endsWith(names) && path.endsWith(names, Qt::CaseInsensitive);
}

std::optional<QString> CaselessFolder::find(const QString &name)
{
    const QString path = pathOf(name);
    return m_files.hasFile(path) ? std::optional(path) : std::nullopt;
}

QString CaselessFolder::pathOf(const QString &name)
{
    const QDir folder(m_path);
    if (!namesIgnoreCase && m_files.hasFile(folder.filePath(name)))
        return folder.filePath(name);
    if (!m_entries) {
        m_entries.emplace();
        for (const FileSystem::Entry &entry : m_files.entries(m_path).value_or(QList<FileSystem::Entry>())) {
            if (!entry.isFolder && !m_entries->contains(entry.name.toCaseFolded()))
                m_entries->insert(entry.name.toCaseFolded(), entry.name);
        }
    }
    return folder.filePath(m_entries->value(name.toCaseFolded(), name));
}

QString literalPath(const QString &path)
{
    return path.startsWith(':') && !isExample(path) ? "./" + path : path;
}

QString shownPath(const QString &path)
{
    return path.startsWith("./:") ? path.sliced(2) : path;
}

bool isExample(const QString &path)
{
    return path.startsWith(":/");
}

bool isOnDisk(const QString &path)
{
    return !path.isEmpty() && !isExample(path);
}

} // namespace tw
