#include "core/text/file_io.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace tw {
namespace {

ReadFailure unreadable(const QString &path, const Message &cause)
{
    return {ReadFailure::Cause::Unreadable, Message::tr("Cannot read %1: %2.").arg(path).arg(cause)};
}

WriteFailure unwritable(const QString &path, const Message &cause)
{
    return {WriteFailure::Cause::Unwritable, Message::tr("Cannot write %1: %2.").arg(path).arg(cause)};
}

Result<Text, ReadFailure> textOf(const QByteArray &bytes)
{
    Result<Text> text = Text::fromBytes(bytes);
    if (!text)
        return ReadFailure{ReadFailure::Cause::TooLarge, text.failure()};
    return std::move(*text);
}

std::optional<Message> obstacleToWriting(const QFileInfo &file)
{
    constexpr auto anyWriter = QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther;
    if (!file.dir().exists())
        return Message::tr("its folder does not exist");
    if (file.exists() && !file.isFile())
        return Message::tr("it is not a regular file");
    if (file.exists() && (!file.isWritable() || !(file.permissions() & anyWriter)))
        return Message::tr("it is read-only");
    return std::nullopt;
}

} // namespace

Result<QByteArray, ReadFailure> readBytes(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return unreadable(path, Message::tr("there is no such file"));
    if (!info.isFile())
        return unreadable(path, info.isDir() ? Message::tr("it is a folder") : Message::tr("it is not a regular file"));
    if (info.size() > limits::fileBytes)
        return ReadFailure{ReadFailure::Cause::TooLarge, fileTooLarge()};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return unreadable(path, Message::verbatim(file.errorString()));
    QByteArray bytes = file.read(info.size());
    if (file.error() != QFile::NoError)
        return unreadable(path, Message::verbatim(file.errorString()));
    return bytes;
}

Result<Text, ReadFailure> readText(const QString &path)
{
    const auto bytes = readBytes(path);
    if (!bytes)
        return bytes.failure();
    return textOf(*bytes);
}

Result<Text, ReadFailure> readText(QIODevice &device)
{
    constexpr qint64 chunkBytes = 1 << 16;
    QByteArray bytes;
    while (bytes.size() <= limits::fileBytes) {
        const QByteArray chunk = device.read(chunkBytes);
        if (chunk.isEmpty())
            break;
        bytes += chunk;
    }
    return textOf(bytes);
}

std::optional<WriteFailure> writeAtomically(const QString &path, const QByteArray &bytes)
{
    if (const std::optional<Message> obstacle = obstacleToWriting(QFileInfo(path)))
        return unwritable(path, *obstacle);
    QSaveFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly);
    // A full disk may show only when the buffer is flushed, which commit() does not check.
    const bool written = opened && file.write(bytes) == bytes.size() && file.flush();
    if (written && file.commit())
        return std::nullopt;

    WriteFailure failure = unwritable(path, Message::verbatim(file.errorString()));
    const bool folderRefuses = opened ? written : !QFileInfo(QFileInfo(path).path()).isWritable();
    if (folderRefuses && QFileInfo::exists(path))
        failure.cause = WriteFailure::Cause::ReplacementRefused;
    return failure;
}

std::optional<WriteFailure> writeInPlace(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (file.open(QIODevice::ReadWrite) && file.write(bytes) == bytes.size() && file.flush()
        && file.resize(bytes.size()))
        return std::nullopt;
    return unwritable(path, Message::verbatim(file.errorString()));
}

} // namespace tw
