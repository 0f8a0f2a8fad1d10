#include "tests/fuzz/exercise.h"
#include "tests/support/suite.h"

namespace tw::test {

class FuzzCasesTest : public QObject
{
    Q_OBJECT

private slots:
    void noPromiseIsBroken_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &file : QDir(sourcePath("tests/data/fuzz")).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void noPromiseIsBroken()
    {
        QFETCH(QString, path);
        QCOMPARE(exercise(contentOf(path)).value_or(QByteArray()), QByteArray());
    }
};

TILEWRIGHT_SUITE(FuzzCasesTest);

} // namespace tw::test

#include "fuzz_cases_test.moc"
