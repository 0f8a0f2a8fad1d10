#include "core/project/files.h"

#include <QDir>

namespace tw {

void Files::overlay(const QString &path, const Text &text)
{
    m_open.insert(identityOf(path), text);
}

Result<Text, ReadFailure> Files::read(const QString &path) const
{
    const auto open = m_open.isEmpty() ? m_open.end() : m_open.find(identityOf(path));
    if (open != m_open.end())
        return *open;
    return readText(path);
}

Settings Files::settingsFor(const QString &mapPath) const
{
    Settings settings;
    if (const QString path = projectFileFor(mapPath); !path.isEmpty()) {
        const auto text = read(path);
        settings = parseSettings(path, text ? *text : Text());
        if (!text)
            settings.mistakes.append({codes::badProject, {}, text.failure().message});
    }
    settings.dialect = m_choice.dialect.value_or(settings.dialect);
    for (const QString &code : m_choice.ignored)
        settings.ignored.insert(code, {});
    return settings;
}

QString Files::projectFileFor(const QString &mapPath) const
{
    if (m_choice.file || mapPath.isEmpty())
        return m_choice.file.value_or(QString());
    QDir folder = QFileInfo(mapPath).absoluteDir();
    while (!QFileInfo(folder, Settings::fileName).isFile()) {
        if (!folder.cdUp())
            return {};
    }
    return folder.filePath(Settings::fileName);
}

QString identityOf(const QString &path)
{
    const QFileInfo file(path);
    const QString canonical = file.canonicalFilePath();
    return canonical.isEmpty() ? QDir::cleanPath(file.absoluteFilePath()) : canonical;
}

QStringList foldersAbove(const QString &path)
{
    QDir folder = QFileInfo(path).absoluteDir();
    QStringList folders{folder.path()};
    while (!folder.exists(".git") && folder.cdUp())
        folders.append(folder.path());
    return folders;
}

std::optional<QString> findFrom(const QString &mapPath, const QString &name)
{
    if (mapPath.isEmpty())
        return std::nullopt;
    const QString portableName = QString(name).replace('\\', '/');
    for (const QString &folder : foldersAbove(mapPath)) {
        if (const QFileInfo file(QDir(folder), portableName); file.isFile())
            return QDir::cleanPath(file.filePath());
    }
    return std::nullopt;
}

std::optional<QString> CaselessFolder::find(const QString &name)
{
    const QString path = pathOf(name);
    return QFileInfo(path).isFile() ? std::optional(path) : std::nullopt;
}

QString CaselessFolder::pathOf(const QString &name)
{
    const QDir folder(m_path);
    if (QFileInfo(folder, name).isFile())
        return folder.filePath(name);
    if (!m_entries) {
        m_entries.emplace();
        for (const QString &entry : folder.entryList(QDir::Files, QDir::Name | QDir::Reversed))
            m_entries->insert(entry.toCaseFolded(), entry);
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
