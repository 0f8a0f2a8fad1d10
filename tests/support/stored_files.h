#pragma once

#include <QStandardPaths>

namespace tw::test {

/// A file under tests/data/stored, with `folder` for the "/path/to" that it was in.
QByteArray storedFile(const QString &name, const QString &folder = "/path/to");

/// Puts a file where Tilewright keeps its own for this user.
void installUserFile(QStandardPaths::StandardLocation location, const QString &name, const QByteArray &bytes);
void installSettings(const QByteArray &bytes);

} // namespace tw::test
