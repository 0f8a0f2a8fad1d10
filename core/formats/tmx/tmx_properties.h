#pragma once

#include "core/level/grid.h"
#include "core/text/text.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QString>

/// The custom properties that we write into a Tiled map.
namespace tw::tmx {

inline constexpr auto gameProperty = "tilewright-game";
inline constexpr auto headerProperty = "tilewright-header";
inline constexpr auto footerProperty = "tilewright-footer";
inline constexpr auto sizeProperty = "tilewright-size";
inline constexpr auto rowsProperty = "tilewright-rows";
inline constexpr auto characterProperty = "character";

inline QString digestOf(const Grid &grid)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (int row = 0; row < grid.height(); ++row)
        hash.addData((withoutTrailingSpaces(toString(grid.row(row))) + '\n').toUtf8());
    return QString::fromLatin1(hash.result().toHex());
}

/// XML cannot hold control characters, and readers differ over line ends: these become \uXXXX.
inline QString escaped(const QString &text)
{
    QString safe;
    for (const QChar character : text) {
        if (character == '\\' || !(character.isPrint() || character.isSurrogate()))
            safe += QString("\\u%1").arg(int(character.unicode()), 4, 16, QChar('0'));
        else
            safe += character;
    }
    return safe;
}

inline QString unescaped(const QString &safe)
{
    static const QRegularExpression escape(R"(\\u([0-9a-f]{4}))");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(safe)) {
        text += safe.sliced(done, match.capturedStart() - done) + QChar(match.captured(1).toInt(nullptr, 16));
        done = match.capturedEnd();
    }
    return text + safe.sliced(done);
}

} // namespace tw::tmx
