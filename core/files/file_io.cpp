#include "core/files/file_io.h"

#include "core/files/address.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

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

/// A full disk shows first as a short write with no reason, and only the next one names it.
bool writeAll(QFileDevice &file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(qsizetype(written));
    }
    return true;
}

void keepOwner([[maybe_unused]] const QFileInfo &old, [[maybe_unused]] const QSaveFile &replacement)
{
#ifdef Q_OS_UNIX
    // Only root may give a file away. Anyone may give it to one of their own groups.
    if (old.exists() && fchown(replacement.handle(), old.ownerId(), old.groupId()) != 0)
        std::ignore = fchown(replacement.handle(), uid_t(-1), old.groupId());
#endif
}

Result<QByteArray, ReadFailure> readLiteral(const Address &address)
{
    auto bytes = readBytes(address.file);
    if (!bytes)
        return bytes;
    const auto program = address.scan(*bytes);
    if (const source::NamedLiteral *literal = program->find(address.name))
        return literal->range.in(program->bytes()).toByteArray();
    return unreadable(address.toPath(), Message::tr("no list or string is written out under that name"));
}

using Writer = std::optional<WriteFailure> (*)(const QString &, const QByteArray &);

/// Into the file as it is now, whatever else has changed there.
std::optional<WriteFailure> writeLiteral(const Address &address, const QByteArray &literal, Writer write)
{
    const auto bytes = readBytes(address.file);
    if (!bytes)
        return WriteFailure{WriteFailure::Cause::Unwritable, bytes.failure().message};
    const Result<QByteArray> whole = address.scan(*bytes)->withLiteral(address.name, literal);
    return whole ? write(address.file, *whole) : unwritable(address.toPath(), whole.failure());
}

} // namespace

Message errorOf(const QFileDevice &file)
{
    const QString words = file.errorString();
    return Message::verbatim(words.endsWith('.') ? words.chopped(1) : words);
}

Result<QByteArray, ReadFailure> readBytes(const QString &path)
{
    if (const std::optional<Address> address = Address::of(path))
        return readLiteral(*address);
    const QFileInfo info(path);
    if (!info.exists())
        return unreadable(path, Message::tr("there is no such file"));
    if (!info.isFile())
        return unreadable(path, info.isDir() ? Message::tr("it is a folder") : Message::tr("it is not a regular file"));
    if (info.size() > limits::fileBytes)
        return ReadFailure{ReadFailure::Cause::TooLarge, fileTooLarge()};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return unreadable(path, errorOf(file));
    QByteArray bytes = file.read(info.size());
    if (file.error() != QFile::NoError)
        return unreadable(path, errorOf(file));
    return bytes;
}

Result<Text, ReadFailure> readText(const QString &path)
{
    const auto bytes = readBytes(path);
    if (!bytes)
        return bytes.failure();
    Result<Text, ReadFailure> text = textOf(*bytes);
    // A literal in plain ASCII says nothing of the encoding of its file.
    if (const std::optional<Address> address = Address::of(path); address && text) {
        if (const auto whole = readBytes(address->file); whole && detectEncoding(*whole) == Encoding::Windows1252)
            text->preferEncoding(Encoding::Windows1252);
    }
    return text;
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
    if (const std::optional<Address> address = Address::of(path))
        return writeLiteral(*address, bytes, writeAtomically);
    if (const std::optional<Message> obstacle = obstacleToWriting(QFileInfo(path)))
        return unwritable(path, *obstacle);
    QSaveFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    if (opened)
        keepOwner(QFileInfo(path), file);
    const bool written = opened && writeAll(file, bytes);
    if (written && file.commit())
        return std::nullopt;

    WriteFailure failure = unwritable(path, errorOf(file));
    const bool isOnlyReplacing = opened ? written : !QFileInfo(QFileInfo(path).path()).isWritable();
    if (isOnlyReplacing && QFileInfo::exists(path))
        failure.cause = WriteFailure::Cause::ReplacementRefused;
#ifdef Q_OS_WIN
    // Windows says only "Access denied".
    if (written)
        failure.message = failure.message.then(Message::tr("Another program, such as your game, may have it open."));
#endif
    return failure;
}

std::optional<WriteFailure> writeInPlace(const QString &path, const QByteArray &bytes)
{
    if (const std::optional<Address> address = Address::of(path))
        return writeLiteral(*address, bytes, writeInPlace);
    QFile file(path);
    if (file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && writeAll(file, bytes) && file.resize(bytes.size()))
        return std::nullopt;
    return unwritable(path, errorOf(file));
}

} // namespace tw
