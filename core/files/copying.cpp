#include "core/files/copying.h"

#include "core/files/file_io.h"

#include <QDir>

namespace tw {

Result<QString> copyIntoFolder(const QString &source, const QString &folder)
{
    const auto bytes = readBytes(source);
    if (!bytes)
        return bytes.failure().message;
    const QFileInfo file(source);
    QString path = QDir(folder).filePath(file.fileName());
    for (int number = 2; QFileInfo::exists(path); ++number) {
        if (const auto existing = readBytes(path); existing && *existing == *bytes)
            return path;
        path = QDir(folder).filePath(file.completeBaseName() + '-' + QString::number(number) + '.' + file.suffix());
    }
    QDir().mkpath(folder);
    if (const std::optional<WriteFailure> failure = writeAtomically(path, *bytes))
        return failure->message;
    return path;
}

} // namespace tw
