#include "core/files/seal.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <zlib.h>

namespace tw {

namespace {

constexpr auto sealName = "tilewright-seal";

/// The signature and the IHDR chunk, which must come first.
constexpr qsizetype pngHeadBytes = 33;

QByteArray hexDigestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

QByteArray bigEndian(quint32 number)
{
    QByteArray bytes(sizeof(number), Qt::Uninitialized);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray sealChunkOf(const QByteArray &png)
{
    const QByteArray data = QByteArray(sealName) + '\0' + hexDigestOf(png);
    const QByteArray typed = "tEXt" + data;
    const auto checksum = crc32(0, reinterpret_cast<const Bytef *>(typed.constData()), uInt(typed.size()));
    return bigEndian(quint32(data.size())) + typed + bigEndian(quint32(checksum));
}

QByteArray sealCommentOf(const QByteArray &xml)
{
    return QByteArray("<!-- ") + sealName + ' ' + hexDigestOf(xml) + " -->\n";
}

} // namespace

QByteArray sealedPng(const QByteArray &png)
{
    return QByteArray(png).insert(pngHeadBytes, sealChunkOf(png));
}

bool isSealedPng(const QByteArray &png)
{
    return sealedPng(QByteArray(png).remove(pngHeadBytes, sealChunkOf({}).size())) == png;
}

QByteArray sealedXml(const QByteArray &xml)
{
    return xml + sealCommentOf(xml);
}

bool isSealedXml(const QByteArray &xml)
{
    const QByteArray whole = QByteArray(xml).replace("\r\n", "\n");
    const qsizetype sealBytes = sealCommentOf({}).size();
    return whole.size() > sealBytes && sealedXml(whole.chopped(sealBytes)) == whole;
}

} // namespace tw
