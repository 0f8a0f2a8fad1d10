#include "core/catalog.h"
#include "core/project/folder.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tw::test {

class FolderTest : public QObject
{
    Q_OBJECT

    static FileSystem filesNamed(const QStringList &names)
    {
        FileSystem files = FileSystem::inMemory();
        for (const QString &name : names)
            files.overlay(rootPath("g/" + name), {});
        return files;
    }

private slots:
    void numbersAreInTheirOrder()
    {
        const QStringList names{"level1.txt", "level2.txt", "level10.txt", "world2/a.txt", "world10/a.txt"};
        QCOMPARE(FolderListing::of(rootPath("g"), filesNamed(names)).files.replaceInStrings(rootPath("g/"), ""), names);
    }

    void picturesDoNotCountTowardsTheLimit()
    {
        const auto listing = [](const QStringList &names) {
            return FolderListing::of(rootPath("g"), filesNamed(names), std::not_fn(isNameOfOtherFile), 3);
        };
        const QStringList names{"a.png", "b.jpg", "c.xpm", "d.ogg", "e.txt", "f.txt"};
        QCOMPARE(listing(names).files.size(), 2);
        QVERIFY(!listing(names).isCutShort);
        QVERIFY(listing(names + QStringList{"g.txt"}).isCutShort);
    }
};

TILEWRIGHT_SUITE(FolderTest);

} // namespace tw::test

#include "folder_test.moc"
