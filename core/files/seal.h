#pragma once

#include <QByteArray>

namespace tw {

// A seal is a digest of an exported file, kept inside it. While it holds, the file has nobody's work in it, and a new
// export may replace it.

QByteArray sealedPng(const QByteArray &png);
bool isSealedPng(const QByteArray &png);

/// The seal holds if only the line ends have changed, as they may in git.
QByteArray sealedXml(const QByteArray &xml);
bool isSealedXml(const QByteArray &xml);

} // namespace tw
