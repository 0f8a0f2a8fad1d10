#include "core/text/encoding.h"

#include <QStringConverter>

#include <algorithm>
#include <optional>

namespace tw {
namespace {

/// Windows-1252 differs from Latin-1 only in the bytes 80 to 9F.
constexpr QStringView windowsPunctuation = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

QChar fromWindowsByte(uchar byte)
{
    return byte >= 0x80 && byte < 0xa0 ? windowsPunctuation[byte - 0x80] : QChar(byte);
}

std::optional<char> toWindowsByte(QChar character)
{
    if (character.unicode() < 0x80 || (character.unicode() >= 0xa0 && character.unicode() <= 0xff))
        return char(character.unicode());
    const qsizetype index = windowsPunctuation.indexOf(character);
    return index < 0 ? std::nullopt : std::optional(char(0x80 + index));
}

/// The length of the multi-byte UTF-8 sequence that starts `bytes`, or 0 if none does.
qsizetype sequenceLength(QByteArrayView bytes)
{
    const auto lead = uchar(bytes.front());
    if (lead < 0xc2 || lead > 0xf4)
        return 0;
    const qsizetype length = 2 + int(lead >= 0xe0) + int(lead >= 0xf0);
    return length <= bytes.size() && bytes.first(length).isValidUtf8() ? length : 0;
}

/// Each line is decoded alone, and within a file U+FEFF is a character.
constexpr QStringConverter::Flags decoding =
    QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom;

QString decodeUtf8(QByteArrayView bytes)
{
    return QStringDecoder(QStringConverter::Utf8, decoding)(bytes);
}

QString decodeMixed(QByteArrayView bytes)
{
    QString text;
    text.reserve(bytes.size());
    while (!bytes.isEmpty()) {
        const qsizetype length = sequenceLength(bytes);
        if (length > 0)
            text += decodeUtf8(bytes.first(length));
        else
            text += fromWindowsByte(uchar(bytes.front()));
        bytes = bytes.sliced(std::max<qsizetype>(length, 1));
    }
    return text;
}

QStringConverter::Encoding converterFor(Encoding encoding)
{
    return encoding == Encoding::Utf16Le ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// Whether every other byte of the first few is zero, as in ASCII text stored in UTF-16.
bool hasAlternateZeros(QByteArrayView bytes, int parity)
{
    constexpr qsizetype sample = 12;
    if (bytes.size() < sample)
        return false;
    for (qsizetype i = 0; i < sample; ++i) {
        if ((bytes[i] == 0) != (i % 2 == parity))
            return false;
    }
    return true;
}

} // namespace

Encoding detectEncoding(QByteArrayView bytes)
{
    const std::optional<QStringConverter::Encoding> marked =
        QStringConverter::encodingForData(bytes.first(std::min<qsizetype>(bytes.size(), 2)));
    if (marked == QStringConverter::Utf16LE || hasAlternateZeros(bytes, 1))
        return Encoding::Utf16Le;
    if (marked == QStringConverter::Utf16BE || hasAlternateZeros(bytes, 0))
        return Encoding::Utf16Be;
    if (bytes.isValidUtf8())
        return Encoding::Utf8;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        if (sequenceLength(bytes.sliced(i)) > 0)
            return Encoding::Utf8;
    }
    return Encoding::Windows1252;
}

QString nameOf(Encoding encoding)
{
    if (isUtf16(encoding))
        return "UTF-16";
    return encoding == Encoding::Utf8 ? "UTF-8" : "Windows-1252";
}

QByteArray byteOrderMark(Encoding encoding)
{
    return encoding == Encoding::Windows1252 ? QByteArray() : encode(u"\ufeff", encoding);
}

QString decode(QByteArrayView bytes, Encoding encoding)
{
    // By way of UTF-8, which replaces half a surrogate pair: no other encoding could keep one.
    if (isUtf16(encoding))
        return decodeUtf8(QString(QStringDecoder(converterFor(encoding), decoding)(bytes)).toUtf8());
    return bytes.isValidUtf8() ? decodeUtf8(bytes) : decodeMixed(bytes);
}

QByteArray encode(QStringView text, Encoding encoding)
{
    if (encoding == Encoding::Utf8)
        return text.toUtf8();
    if (isUtf16(encoding))
        return QStringEncoder(converterFor(encoding))(text);
    QByteArray bytes;
    for (const QChar character : text)
        bytes += toWindowsByte(character).value_or('?');
    return bytes;
}

bool canEncode(QStringView text, Encoding encoding)
{
    return encoding != Encoding::Windows1252
        || std::ranges::all_of(text, [](QChar character) { return toWindowsByte(character).has_value(); });
}

QString withoutDoubleEncoding(const QString &text)
{
    // These start the garbled forms of Latin-1 signs and of arrows.
    if (!text.contains(u'Â') && !text.contains(u'â'))
        return text;
    QString repaired;
    const auto repairTail = [&](QChar lead, qsizetype length) {
        const QStringView tail = QStringView(repaired).right(length);
        const QByteArray bytes = tail.front() == lead ? encode(tail, Encoding::Windows1252) : QByteArray();
        if (bytes.isEmpty() || sequenceLength(bytes) != length)
            return false;
        repaired.replace(repaired.size() - length, length, QString::fromUtf8(bytes));
        return true;
    };
    for (const QChar character : text) {
        repaired += character;
        // One repair can complete another garbled form, and the result must need no more.
        while (repairTail(u'Â', 2) || repairTail(u'â', 3)) {
        }
    }
    return repaired;
}

QString printable(QString text)
{
    constexpr char16_t controlPictures = 0x2400;
    for (QChar &character : text) {
        const QChar::Category category = character.category();
        if (character.unicode() < ' ')
            character = QChar(controlPictures + character.unicode());
        else if (category == QChar::Other_Control || category == QChar::Other_Format
                 || category == QChar::Separator_Line || category == QChar::Separator_Paragraph)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace tw
