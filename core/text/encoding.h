#pragma once

#include <QByteArray>
#include <QString>

namespace tw {

enum class Encoding { Utf8, Windows1252, Utf16Le, Utf16Be };

constexpr bool isUtf16(Encoding encoding)
{
    return encoding == Encoding::Utf16Le || encoding == Encoding::Utf16Be;
}

Encoding detectEncoding(QByteArrayView bytes);
QString nameOf(Encoding encoding);
QByteArray byteOrderMark(Encoding encoding);

/// Never fails. Outside UTF-16, valid UTF-8 is read as such and any other byte as Windows-1252,
/// so a line means the same whatever the lines around it hold.
QString decode(QByteArrayView bytes, Encoding encoding);
/// What the encoding cannot hold becomes '?': ask canEncode() first.
QByteArray encode(QStringView text, Encoding encoding);
bool canEncode(QStringView text, Encoding encoding);

/// Undoes UTF-8 that was read as Windows-1252 and saved again, as in "Â£" for "£".
QString withoutDoubleEncoding(const QString &text);

/// Safe for a terminal or a label: control characters become their pictures.
QString printable(QString text);

} // namespace tw
