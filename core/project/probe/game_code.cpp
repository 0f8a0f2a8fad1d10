#include "core/project/probe/game_code.h"

#include "core/project/draft/python_source.h"
#include "core/project/folder.h"

#include <QCryptographicHash>
#include <QDir>

namespace tw::probe {

QStringList codeFilesIn(const QString &folder)
{
    return FolderListing::of(folder, {}, [](const QString &path) { return path.endsWith(".py"); }).files;
}

GameCode GameCode::of(const QString &folder)
{
    const FileSystem disk;
    const QStringList files = codeFilesIn(folder);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString &path : files) {
        hash.addData(QByteArray('\0' + QDir(folder).relativeFilePath(path).toUtf8() + '\0'));
        if (const auto bytes = disk.bytes(path))
            hash.addData(*bytes);
    }
    return {files, hash.result(), importOfArcade(readPythonSource(disk, folder, files)) != nullptr,
            disk.stamp(FileSystem::Query::Content, QDir(folder).filePath(Settings::fileName))};
}

QString GameCode::stampOf(const Text &level) const
{
    const QByteArray both = digest + level.bytes();
    return QString::fromLatin1(QCryptographicHash::hash(both, QCryptographicHash::Sha256).toHex());
}

} // namespace tw::probe
