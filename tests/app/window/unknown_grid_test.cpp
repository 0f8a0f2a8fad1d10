#include "core/catalog.h"
#include "tests/support/project_fixture.h"

#include <QComboBox>
#include <QTest>

namespace tw::test {

/// Opening a grid that is no known game's.
class UnknownGridTest : public QObject
{
    Q_OBJECT

    static void setUpGridGame(QWidget &dialog, const QHash<QString, QString> &behaviours)
    {
        const auto chooseGame = [&](const QString &movement) {
            for (QComboBox *choice : dialog.findChildren<QComboBox *>()) {
                if (choice->findText(movement) >= 0)
                    return choice->setCurrentText(movement);
            }
        };
        chooseGame("Step from cell to cell");
        for (QComboBox *choice : dialog.findChildren<QComboBox *>()) {
            for (const auto &[character, behaviour] : behaviours.asKeyValueRange()) {
                if (!choice->accessibleName().contains(character))
                    continue;
                choice->setCurrentIndex(choice->findData(behaviour));
                emit choice->activated(choice->currentIndex());
            }
        }
        clickButton(dialog, "Use These Settings");
    }

private slots:
    void anUnknownGridIsDefinedAndPlayedWithNoYaml()
    {
        const Folder folder;
        Editor editor;
        editor.dialogs.expect(
            [](QWidget &dialog) { setUpGridGame(dialog, {{"#", "wall"}, {"@", "start"}, {"$", "coin"}}); });
        editor.window.workspace().open(folder.write("cave.txt", "######\n#@..$#\n#....#\n######\n"));
        QTRY_VERIFY(editor.documents.current());
        QTRY_COMPARE(keyOf(editor.map().type()), "grid/rows");
        editor.key(Qt::Key_F5);
        QVERIFY(editor.playUntil(Qt::Key_Right, &Run::isOver));
    }

    void theEraserWritesNoSpacesIntoAGridThatHasNone_data()
    {
        QTest::addColumn<QString>("meaning");
        QTest::newRow("floor") << "floor";
        QTest::newRow("empty") << "empty";
    }

    void theEraserWritesNoSpacesIntoAGridThatHasNone()
    {
        QFETCH(QString, meaning);
        const Folder folder;
        Editor editor;
        editor.dialogs.expect([&](QWidget &dialog) {
            setUpGridGame(dialog, {{"#", "wall"}, {"@", "start"}, {"$", "coin"}, {",", meaning}});
        });
        editor.window.workspace().open(folder.write("cave.txt", "######\n#@,#$#\n#,,,,#\n######\n"));
        QTRY_VERIFY(editor.documents.current());
        QTRY_COMPARE(keyOf(editor.map().type()), "grid/rows");
        editor.key(Qt::Key_E);
        editor.click({3, 1});
        QCOMPARE(editor.bytes(), "######\n#@,,$#\n#,,,,#\n######\n");
    }

    void anUnknownGridThatIsDeclinedLeavesTheProjectAsItWas()
    {
        const Folder folder;
        folder.write("game/a.txt", levelBytes({"S *", "==="}));
        folder.write("other/cave.txt", "######\n#@..$#\n#....#\n######\n");
        Editor editor;
        editor.window.workspace().open(folder.filePath("game"));
        bool wasAsked = false;
        editor.dialogs.expect([&](QWidget &dialog) {
            wasAsked = true;
            clickButton(dialog, "Not Now");
        });
        editor.window.workspace().open(folder.filePath("other"));
        QTRY_VERIFY(wasAsked);
        QCOMPARE(editor.window.workspace().project().folder(), folder.filePath("game"));
    }
};

TILEWRIGHT_SUITE(UnknownGridTest);

} // namespace tw::test

#include "unknown_grid_test.moc"
