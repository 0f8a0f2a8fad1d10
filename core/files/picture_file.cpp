#include "core/files/picture_file.h"

#include <QCache>
#include <QFileInfo>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

#include <zlib.h>

namespace tw {

namespace {

Message damaged()
{
    return Message::tr("it is cut short or damaged");
}

/// A signature, then chunks of a length, a type, the data and a checksum: IHDR first and IEND last.
Result<PictureFile> inspectPng(QByteArrayView bytes)
{
    constexpr qsizetype signatureBytes = 8;
    constexpr qsizetype frameBytes = 12;
    PictureFile picture{PictureFormat::Png};
    bool hasPixels = false;
    for (bytes = bytes.sliced(signatureBytes); bytes.size() >= frameBytes;) {
        const qsizetype length = qFromBigEndian<quint32>(bytes.data());
        if (length > bytes.size() - frameBytes)
            break;
        const QByteArrayView type = bytes.sliced(4, 4);
        const char *data = bytes.data() + 8;
        // Readers pass over a damaged chunk whose type starts in lower case.
        const bool isCritical = type.front() <= 'Z';
        const auto checksum = crc32(0, reinterpret_cast<const Bytef *>(type.data()), uInt(length + 4));
        if (isCritical && checksum != qFromBigEndian<quint32>(data + length))
            break;
        if (type == "IHDR" && length >= 8)
            picture.size = {qFromBigEndian<qint32>(data), qFromBigEndian<qint32>(data + 4)};
        hasPixels |= type == "IDAT";
        if (type == "IEND" && hasPixels && !picture.size.isEmpty())
            return picture;
        bytes = bytes.sliced(length + frameBytes);
    }
    return damaged();
}

/// Segments of a marker and a length, up to the start of the scan. An end marker follows its data.
Result<PictureFile> inspectJpeg(QByteArrayView bytes)
{
    constexpr uchar startOfScan = 0xda;
    constexpr qsizetype frameHeaderBytes = 9;
    PictureFile picture{PictureFormat::Jpeg};
    for (qsizetype at = 2; at + frameHeaderBytes <= bytes.size() && uchar(bytes[at]) == 0xff;) {
        const auto marker = uchar(bytes[at + 1]);
        const auto numberAt = [&](qsizetype offset) { return qFromBigEndian<quint16>(bytes.data() + at + offset); };
        const bool isStartOfFrame =
            marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (isStartOfFrame)
            picture.size = {numberAt(7), numberAt(5)};
        if (marker == startOfScan && !picture.size.isEmpty() && bytes.sliced(at).contains("\xff\xd9"))
            return picture;
        at += marker == 0xff ? 1 : 2 + numberAt(2);
    }
    return damaged();
}

/// Strings of C: the width, the height and the number of colours, then one for each colour and for each row.
std::optional<Result<PictureFile>> inspectXpm(const QByteArray &bytes)
{
    constexpr qsizetype headBytes = 4096;
    static const QRegularExpression values(R"(\{[^"]*"\s*(\d+)\s+(\d+)\s+(\d+)\s+\d+[^"]*")");
    const QRegularExpressionMatch match = values.match(QString::fromLatin1(bytes.left(headBytes)));
    if (!match.hasMatch())
        return std::nullopt;
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    const qsizetype strings = QByteArrayView(bytes).sliced(match.capturedEnd()).count('"') / 2;
    if (size.isEmpty() || strings < qsizetype(size.height()) + match.captured(3).toInt())
        return damaged();
    return PictureFile{PictureFormat::Xpm, size};
}

std::optional<Result<PictureFile>> inspectSvg(const QByteArray &bytes)
{
    QXmlStreamReader xml(bytes);
    if (!xml.readNextStartElement() || xml.name() != u"svg")
        return std::nullopt;
    xml.skipCurrentElement();
    if (xml.hasError())
        return damaged();
    return PictureFile{PictureFormat::Svg};
}

Result<PictureFile> inspectBytes(const QByteArray &bytes)
{
    if (bytes.startsWith("\x89PNG\r\n\x1a\n"))
        return inspectPng(bytes);
    if (bytes.startsWith("\xff\xd8"))
        return inspectJpeg(bytes);
    if (bytes.startsWith("GIF8") || bytes.startsWith("BM"))
        return PictureFile();
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP")
        return Message::tr("it is in the WebP format");
    if (std::optional<Result<PictureFile>> svg = inspectSvg(bytes))
        return *svg;
    return inspectXpm(bytes).value_or(Message::tr("it is not a PNG, JPEG, XPM or SVG picture"));
}

} // namespace

Result<PictureFile> inspectPicture(const FileSystem &files, const QString &path)
{
    constexpr int mostRemembered = 10'000;
    static QCache<std::pair<QString, size_t>, Result<PictureFile>> known(mostRemembered);
    static QMutex mutex;
    if (files.sizeOf(path) == 0)
        return Message::tr("it is empty");
    const std::pair key(path, files.stamp(FileSystem::Query::Content, path));
    if (const QMutexLocker locker(&mutex); known.contains(key))
        return *known[key];

    const auto bytes = files.bytes(path);
    Result<PictureFile> answer = bytes ? inspectBytes(*bytes) : Message::tr("it cannot be read");
    const QMutexLocker locker(&mutex);
    known.insert(key, new Result<PictureFile>(answer));
    return answer;
}

bool isPictureName(const QString &path)
{
    static const QStringList suffixes{"png", "jpg", "jpeg", "xpm", "svg"};
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace tw
