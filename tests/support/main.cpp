#include "editor/theme/theme.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

/// Usage: tilewright_tests SUITE [Qt Test's arguments], where SUITE is such as "core/text/text".
int main(int argc, char **argv)
{
    const QTemporaryDir home;
    for (const char *name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    // These systems ignore the variables. Qt's test folders are shared, so there the window suites take turns.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QStandardPaths::setTestModeEnabled(true);
    if (argc > 1 && !QByteArrayView(argv[1]).startsWith("core/")) {
        for (const auto location : {QStandardPaths::GenericConfigLocation, QStandardPaths::GenericDataLocation})
            QDir(QStandardPaths::writableLocation(location) + "/tilewright").removeRecursively();
    }
#endif
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LANGUAGE", "en");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=20250101 max_success=200");
    QCoreApplication::setOrganizationName("tilewright");
    QCoreApplication::setApplicationName("tilewright");
    const QApplication application(argc, argv);
    tw::applyTheme(tw::Theme::Light);

    QStringList arguments = QCoreApplication::arguments();
    const QString file = "/tests/" + (arguments.size() > 1 ? arguments.takeAt(1) : QString()) + "_test.cpp";
    for (const auto &[path, make] : tw::test::suites()) {
        if (QDir::fromNativeSeparators(path).endsWith(file))
            return QTest::qExec(make().get(), arguments);
    }
    qCritical("There is no such suite.");
    return 2;
}
