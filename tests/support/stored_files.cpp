#include "tests/support/stored_files.h"

#include "tests/support/suite.h"

#include <QDir>
#include <QSettings>
#include <QTest>

namespace tw::test {

namespace {

void writeWithFolder(const QString &path, const QByteArray &bytes)
{
    QVERIFY(QFileInfo(path).dir().mkpath("."));
    QVERIFY(!writeAtomically(path, bytes));
}

} // namespace

QByteArray storedFile(const QString &name, const QString &folder)
{
    return contentOf(sourcePath("tests/data/stored/" + name)).replace("/path/to", folder.toUtf8());
}

void installUserFile(QStandardPaths::StandardLocation location, const QString &name, const QByteArray &bytes)
{
    writeWithFolder(QStandardPaths::writableLocation(location) + "/tilewright/" + name, bytes);
}

void installSettings(const QByteArray &bytes)
{
#ifdef Q_OS_LINUX
    installUserFile(QStandardPaths::GenericConfigLocation, "tilewright.conf", bytes);
#else
    writeWithFolder(QSettings().fileName(), bytes);
#endif
    QSettings().sync();
}

} // namespace tw::test
