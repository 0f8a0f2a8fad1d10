#include "core/catalog.h"
#include "core/project/folder.h"
#include "core/project/order/level_planner.h"
#include "core/project/order/new_level.h"
#include "core/text/diff.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tw::test {

class LevelPlannerTest : public QObject
{
    Q_OBJECT

    using Snapshot = QMap<QString, QByteArray>;

    static QByteArray leadingTo(const QByteArray &link)
    {
        return levelBytes({"S E", "==="}, link.isEmpty() ? link : link + '\n');
    }

    /// As "a>b>c d": each chain, by base names.
    static QString orderOf(const Folder &folder)
    {
        QList<LevelSummary> levels;
        for (const QString &path : FolderListing::of(folder.path()).files) {
            if (const std::optional<LevelSummary> level = summarise(path, {}))
                levels.append(*level);
        }
        QStringList chains;
        for (const LevelChain &chain : chainsOf(levels)) {
            QStringList names;
            for (const LevelSummary &level : chain.levels)
                names.append(QFileInfo(level.path).baseName());
            chains.append(names.join('>') + (chain.ending == LevelChain::Ending::Finish ? "" : "!"));
        }
        return chains.join(' ');
    }

    static bool make(const Result<FileChanges> &changes)
    {
        const Result<FileChanges> current = changes ? rebased(*changes) : changes;
        return current && !applyChanges(*current);
    }

private slots:
    void everyActionKeepsTheOrderAndIsUndoneExactly_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<Snapshot>("files");
        const QByteArray maze = "%%%%\n%P.%\n%%%%\n";
        const QByteArray monsters = contentOf(sourcePath("maps/monster/nivo01.map"));
        QTest::newRow("headers") << ".txt"
                                 << Snapshot{{"m/a.txt", leadingTo("next_map: m/b.txt")},
                                             {"m/b.txt", leadingTo("next_map: 'm/c.txt' # last")},
                                             {"m/c.txt", leadingTo("")}};
        QTest::newRow("project file")
            << ".lay"
            << Snapshot{{"m/a.lay", maze},
                        {"m/b.lay", maze},
                        {"m/c.lay", maze},
                        {"tilewright.yaml", "levels:\n  - m/a.lay # first\n  - m/b.lay\n  - m/c.lay\nignore: []\n"}};
        QTest::newRow("campaign") << ".map"
                                  << Snapshot{{"m/a.map", monsters},
                                              {"m/b.map", monsters},
                                              {"m/c.map", monsters},
                                              {"m/nivo.map", "A.MAP\r\nb.map\r\nc.map\r\n.\r\n"}};
    }

    void everyActionKeepsTheOrderAndIsUndoneExactly()
    {
        QFETCH(QString, suffix);
        QFETCH(Snapshot, files);
        const Folder folder;
        for (const auto &[name, bytes] : files.asKeyValueRange())
            folder.write(name, bytes);
        const auto path = [&](const char *name) { return folder.filePath(QString("m/") + name + suffix); };
        const auto planner = [&] { return LevelPlanner(folder.path(), {}); };
        const Snapshot original = snapshotOf(folder.path());
        const QList<std::pair<Result<FileChanges>, QString>> actions{
            {planner().add(typeWithSuffix(path("n")), path("n"), path("a")), "a>n>b>c"},
            {planner().duplicate(path("c"), path("n")), "a>b>c>n"},
            {planner().move(path("b"), path("n")), "a>n>c"},
            {planner().remove(path("b")), "a>c"},
            {planner().unlink(path("c")), "a>b c"},
            {planner().reorder(path("c"), Side::Before, path("a")), "c>a>b"},
            {planner().reorder(path("a"), Side::After, path("b")), "b>a>c"}};
        for (const auto &[changes, order] : actions) {
            if (order == u"a>c" && !hasTrash())
                continue;
            QVERIFY2(make(changes), qPrintable(order));
            QCOMPARE(orderOf(folder), order);
            QVERIFY(make(inverseOf(*changes)));
            QCOMPARE(snapshotOf(folder.path()), original);
        }
    }

    void linksKeepTheProjectsSpelling()
    {
        const Folder folder;
        const QString first = folder.write("maps/a.txt", leadingTo("next_map: maps\\b.txt # then"));
        const QString second = folder.write("maps/b.txt", leadingTo(""));
        QVERIFY(make(LevelPlanner(folder.path(), {}).move(second, folder.filePath("maps/cave/b.txt"))));
        QCOMPARE(contentOf(first), leadingTo("next_map: maps\\cave\\b.txt # then"));
        QVERIFY(make(LevelPlanner(folder.path(), {}).link(folder.filePath("maps/cave/b.txt"), first)));
        QVERIFY(folder.read("maps/cave/b.txt").contains("maps\\a.txt"));
        QCOMPARE(orderOf(folder), "a>b!");
    }

    void aLinkThatANearerFileWouldCatchIsRefused()
    {
        const Folder folder;
        const QString first = folder.write("m/a.txt", leadingTo("next-map: b.txt"));
        folder.write("m/b.txt", leadingTo(""));
        const QString namesake = folder.write("m/bonus/a.txt", leadingTo(""));
        const QString linked = folder.write("m/bonus/c.txt", leadingTo("next-map: b.txt"));
        const auto planner = [&] { return LevelPlanner(folder.path(), {}); };
        QVERIFY(planner().link(namesake, first).failure().toString().contains("nearer file"));
        QVERIFY(!planner().link(linked, first));
        QVERIFY(!planner().move(namesake, folder.filePath("m/bonus/b.txt")));
        QVERIFY(make(planner().link(first, namesake)));
        QCOMPARE(folder.read("m/a.txt"), leadingTo("next-map: bonus/a.txt"));
    }

    void aLevelIsNotMovedOutOfItsProject()
    {
        const Folder folder;
        const QString level = folder.write("game/a.txt", leadingTo(""));
        const auto planner = [&] { return LevelPlanner(folder.filePath("game"), {}); };
        QVERIFY(!planner().move(level, folder.filePath("game2/a.txt")));
        QVERIFY(planner().move(level, folder.filePath("game/old/a.txt")));
    }

    void aFailureHalfWayChangesNothing()
    {
        const Folder folder;
        const QString moved = folder.write("a.txt", leadingTo(""));
        QFile::setPermissions(folder.write("z.txt", leadingTo("next-map: a.txt")), QFile::ReadOwner);
        const Snapshot original = snapshotOf(folder.path());
        const std::optional<Message> failure =
            applyChanges(*LevelPlanner(folder.path(), {}).move(moved, folder.filePath("b.txt")));
        QVERIFY(failure->toString().contains("read-only"));
        QCOMPARE(snapshotOf(folder.path()), original);
        QVERIFY(!make(LevelPlanner(folder.path(), {}).move(moved, folder.filePath("z.txt"))));
    }

    void undoingKeepsWhatWasSavedSince()
    {
        const Folder folder;
        folder.write("a.txt", leadingTo("next-map: b.txt"));
        const QString second = folder.write("b.txt", leadingTo(""));
        const Result<FileChanges> rename = LevelPlanner(folder.path(), {}).move(second, folder.filePath("c.txt"));
        QVERIFY(make(rename));
        folder.write("a.txt", leadingTo("next-map: other.txt"));
        QVERIFY(!make(inverseOf(*rename)));
        folder.write("a.txt", leadingTo("next-map: c.txt").replace("S E", "S*E"));
        QVERIFY(make(inverseOf(*rename)));
        QCOMPARE(folder.read("a.txt"), leadingTo("next-map: b.txt").replace("S E", "S*E"));
    }

    void aNewGameHasOneGoodLevel()
    {
        for (const MapType type : standardTypes()) {
            const Folder folder;
            QVERIFY((make(NewGame{type, folder.path()}.files())));
            const Map level = folder.open("levels/level-1." + type.format->suffix());
            QCOMPARE(codesOf(level), QStringList(type.format->name() == u"cub" ? 1 : 0, "texture-not-found"));
            QVERIFY(projectMistakes(level).isEmpty());
            QCOMPARE(QFileInfo(freePathAfter(level.path, {})).baseName(), "level-2");
        }
    }

    void linksFromSiblingFoldersOfTheRepositoryFollow()
    {
        const Folder folder;
        folder.write(".git/HEAD", "");
        folder.write("one/a.txt", leadingTo("next-map: two/b.txt"));
        const QString second = folder.write("two/b.txt", leadingTo(""));
        QVERIFY(make(LevelPlanner(folder.filePath("two"), {}).move(second, folder.filePath("two/c.txt"))));
        QCOMPARE(folder.read("one/a.txt"), leadingTo("next-map: two/c.txt"));
    }

    void aFirstLinkIsSpeltAsTheOthersAndNotAsATests()
    {
        const Folder folder;
        folder.write("maps/a.txt", leadingTo("next_map: \"maps/cave/b.txt\""));
        const QString second = folder.write("maps/cave/b.txt", leadingTo(""));
        folder.write("maps/cave/tests/t.txt", leadingTo("next-map: t.txt"));
        QVERIFY(make(LevelPlanner(folder.path(), {}).add(mainType(), folder.filePath("maps/cave/c.txt"), second)));
        QCOMPARE(contentOf(second), leadingTo("next_map: \"maps/cave/c.txt\""));
    }

    void anOwnGridStaysAmongTheProjectsFiles()
    {
        const Folder folder;
        const QByteArray rest = "format: rows\ntiles: {'#': {is: wall}, '@': {is: start}}\n";
        folder.write("tilewright.yaml", "files: [/a.txt, 'maps/*.txt']\n" + rest);
        const auto planner = [&] { return LevelPlanner(folder.path(), {}); };
        const QString first = folder.write("a.txt", "@\n#\n");
        const QString second = folder.write("maps/b.txt", "@\n#\n");
        QVERIFY(make(planner().move(first, folder.filePath("z.txt"))));
        QVERIFY(make(planner().move(second, folder.filePath("old/b.txt"))));
        QVERIFY(make(planner().duplicate(folder.filePath("z.txt"), folder.filePath("y.txt"))));
        QCOMPARE(folder.read("tilewright.yaml"), "files: [/z.txt, 'maps/*.txt', 'old/b.txt', '/y.txt']\n" + rest);
        folder.write("other/tilewright.yaml", "");
        QVERIFY(!planner().move(folder.filePath("z.txt"), folder.filePath("other/z.txt")));
    }

    void aSymbolicLinkStillLeadsToItsFile()
    {
#ifdef Q_OS_WIN
        QSKIP("Symbolic links need a privilege there.");
#endif
        const Folder folder;
        const QString target = folder.write("real/a.txt", leadingTo(""));
        const QString link = folder.filePath("b.txt");
        const QString moved = folder.filePath("m/n/b.txt");
        QVERIFY(QFile::link("real/a.txt", link));
        const auto planner = [&] { return LevelPlanner(folder.path(), {}); };
        QVERIFY(make(planner().move(link, moved)));
        QCOMPARE(symbolicLinkIn(moved), "../../real/a.txt");
        QVERIFY(planner().remove(target).failure().toString().contains("symbolic link"));

        const Result<FileChanges> removal = rebased(*planner().remove(moved));
        QVERIFY(make(removal) && QFile::exists(target) && !QFile::exists(moved));
        QVERIFY(make(inverseOf(*removal)));
        QCOMPARE(symbolicLinkIn(moved), "../../real/a.txt");
    }
};

TILEWRIGHT_SUITE(LevelPlannerTest);

} // namespace tw::test

#include "level_planner_test.moc"
