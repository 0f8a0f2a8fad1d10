#include "core/catalog.h"
#include "core/project/project.h"
#include "tests/support/suite.h"

namespace tw::test {

class ProjectTest : public QObject
{
    Q_OBJECT

    /// "name errors warnings" for each level.
    static QString describe(const Project &project)
    {
        QStringList lines;
        for (const LevelSummary &level : project.levels())
            lines.append(
                QString("%1 %2 %3").arg(QFileInfo(level.path).baseName()).arg(level.errors).arg(level.warnings));
        return lines.join(", ");
    }

private slots:
    void countsFollowWhateverTheLevelsDependOn()
    {
        const Folder folder;
        folder.write("game/maps/b.txt", levelBytes({"S?E", "==="}, "next-map: a.txt\n"));
        Project project;
        project.openFolder(folder.filePath("game/maps"));
        QTRY_COMPARE(describe(project), "b 1 1");

        folder.write("game/maps/a.txt", levelBytes({"S E", "==="}));
        QTRY_COMPARE(describe(project), "b 1 0, a 0 0");
        folder.write("game/tilewright.yaml", "tiles: {'?': {is: decoration}}");
        QTRY_COMPARE(describe(project), "b 0 0, a 0 0");
        QVERIFY(QFile::rename(folder.filePath("game/maps/a.txt"), folder.filePath("game/maps/c.txt")));
        QTRY_COMPARE(describe(project), "b 0 1, c 0 0");

        const FileId tab{1};
        project.setOpenText(tab, {folder.filePath("game/maps/c.txt"), textOf(levelBytes({"SS"}))});
        QTRY_COMPARE(describe(project), "b 0 1, c 2 0");
        project.removeOpenText(tab);
        QTRY_COMPARE(describe(project), "b 0 1, c 0 0");
    }

    void aReplacedFolderIsStillWatched()
    {
        const Folder folder;
        folder.write("game/maps/a.txt", levelBytes({"S"}));
        Project project;
        project.openFolder(folder.filePath("game/maps"));
        QTRY_COMPARE(describe(project), "a 0 0");

        QVERIFY(QDir(folder.path()).rename("game", "old"));
        QTRY_COMPARE(describe(project), "");
        folder.write("game/maps/a.txt", levelBytes({"S?"}));
        QTRY_COMPARE(describe(project), "a 1 0");
        folder.write("game/maps/a.txt", levelBytes({"S?!"}));
        QTRY_COMPARE(describe(project), "a 2 0");
    }

    void aLevelInASubfolderStaysAmongTheOthers()
    {
        const Folder folder;
        Project project;
        project.setCurrentMap(*openMap(folder.write("a.txt", levelBytes({"S"})), {}));
        const QString inner = folder.write("more/b.txt", levelBytes({"S"}));
        QTRY_VERIFY(project.level(inner));
        project.setCurrentMap(*openMap(inner, {}));
        QCOMPARE(project.folder(), folder.path());
    }

    void aLinkInOtherCapitalsIsReportedOnEverySystem()
    {
        const Folder folder;
        folder.write("Été/b.txt", levelBytes({"S"}));
        const auto codesWith = [&](const QString &link) {
            const QString path = folder.write("maps/a.txt", levelBytes({"SE"}, "next-map: " + link.toUtf8() + '\n'));
            return codesOf(*openMap(path, {}));
        };
        QCOMPARE(codesWith("..\\Été\\b.txt"), QStringList());
        QCOMPARE(codesWith("..\\été\\B.txt"), QStringList{namesIgnoreCase ? "next-map-case" : "next-map-not-found"});
    }

    void aFolderCanBeHeldInMemory()
    {
        FileSystem files = FileSystem::inMemory();
        files.overlay(rootPath("game/maps/a.txt"), textOf(levelBytes({"SE"}, "next-map: b.txt\n")));
        files.overlay(rootPath("game/b.txt"), textOf(levelBytes({"S"})));
        QCOMPARE(FolderListing::of(rootPath("game"), files).files,
                 (QStringList{rootPath("game/b.txt"), rootPath("game/maps/a.txt")}));
        QCOMPARE(summarise(rootPath("game/maps/a.txt"), {files})->nextLevel->path, rootPath("game/b.txt"));
    }
};

TILEWRIGHT_SUITE(ProjectTest);

} // namespace tw::test

#include "project_test.moc"
