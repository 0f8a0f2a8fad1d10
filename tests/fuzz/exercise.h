#pragma once

#include <QByteArray>

#include <optional>

namespace tw::test {

/// Puts any bytes through every reader, then checks, fixes, edits and plays what they give.
/// Returns the promise that was broken, if one was.
std::optional<QByteArray> exercise(const QByteArray &bytes);

} // namespace tw::test
