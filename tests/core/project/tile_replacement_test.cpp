#include "core/project/folder.h"
#include "core/project/tile_replacement.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace tw::test {

class TileReplacementTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheProjectsOwnLevelsAreTouched()
    {
        const Folder folder;
        const QByteArray grid = "#####\n#@..#\n#####\n";
        const QByteArray project = "game: grid\nformat: rows\nfiles: ['*.txt']\nempty: .\n"
                                   "tiles: {'#': {is: wall}, '@': {is: start}}\n";
        folder.write("game/tilewright.yaml", project);
        folder.write("game/other/tilewright.yaml", project);
        for (const char *name : {"game/1.txt", "game/maps/2.txt", "game/tests/3.txt", "game/other/4.txt", "away/5.txt"})
            folder.write(name, grid);
        folder.write("game/docs/todo.txt", "Version 1.2. Fixed bug #4.\nAdd a boss.\n");
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link("../away", folder.filePath("game/linked")));
        QVERIFY(QFile::link("../away/5.txt", folder.filePath("game/6.txt")));
        QVERIFY(QFile::link("other/4.txt", folder.filePath("game/7.txt")));
        QVERIFY(QFile::link("1.txt", folder.filePath("game/8.txt")));
#endif
        const Result<QList<Map>> levels = ownLevelsOf(folder.open("game/1.txt"), folder.filePath("game"), {});
        const Result<FileChanges> changes = planReplacement(*levels, U'.', U'#');
        QStringList names;
        for (const FileChange &change : *changes)
            names.append(QFileInfo(change.to).fileName());
        QCOMPARE(names, (QStringList{"1.txt", "2.txt"}));
        QCOMPARE(changes->first().after.bytes(), "#####\n#@###\n#####\n");
    }
};

TILEWRIGHT_SUITE(TileReplacementTest);

} // namespace tw::test

#include "tile_replacement_test.moc"
