#include "core/game/random.h"
#include "tests/support/editor_fixture.h"

#include <QDialog>

namespace tw::test {

/// Thousands of seeded random gestures, keys, tab switches and plays. It earns its keep under the
/// sanitizer presets; MONKEY_ACTIONS makes it longer.
class MonkeyTest : public QObject
{
    Q_OBJECT

    static void act(Editor &editor, Random &random)
    {
        static const QList<Qt::Key> plainKeys{
            Qt::Key_B,      Qt::Key_E,      Qt::Key_P,     Qt::Key_F,  Qt::Key_R, Qt::Key_W,      Qt::Key_L,
            Qt::Key_T,      Qt::Key_X,      Qt::Key_Y,     Qt::Key_M,  Qt::Key_N, Qt::Key_Delete, Qt::Key_Left,
            Qt::Key_Down,   Qt::Key_Return, Qt::Key_Space, Qt::Key_2,  Qt::Key_5, Qt::Key_7,      Qt::Key_0,
            Qt::Key_Escape, Qt::Key_Escape, Qt::Key_F5,    Qt::Key_F6, Qt::Key_F7};
        static const QList<Qt::Key> controlKeys{
            Qt::Key_Z, Qt::Key_Y, Qt::Key_C,   Qt::Key_X,    Qt::Key_V,     Qt::Key_A,     Qt::Key_I,     Qt::Key_K,
            Qt::Key_T, Qt::Key_E, Qt::Key_Tab, Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Slash, Qt::Key_Period};
        const auto pick = [&](const auto &list) { return list[random.below(sizeOf(list))]; };
        const QSize size = editor.map().grid().size();
        const Cell cell{random.below(size.width() + 2) - 1, random.below(size.height() + 2) - 1};
        const Qt::KeyboardModifiers modifiers =
            pick(QList<Qt::KeyboardModifiers>{{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
        switch (random.below(8)) {
        case 0:
            return editor.press(cell, modifiers, pick(QList{Qt::LeftButton, Qt::LeftButton, Qt::RightButton}));
        case 1:
            return editor.moveTo(editor.pointAt(cell));
        case 2:
            return editor.release(cell, modifiers);
        case 3:
            return editor.key(pick(controlKeys), Qt::ControlModifier | (modifiers & Qt::ShiftModifier));
        case 4:
            return QTest::qWait(random.below(100) == 0 ? 330 : 1);
        default:
            return editor.key(pick(plainKeys), modifiers & Qt::ShiftModifier);
        }
    }

private slots:
    void undoingEverythingRestoresEveryTab()
    {
        const QStringList names{"campaign/6-finale.txt", "ghost/lantern.lay", "monster/nivo02.map"};
        Editor editor;
        editor.dialogs.otherwise([](QWidget &dialog) { static_cast<QDialog &>(dialog).reject(); });
        for (const QString &name : names)
            editor.window.workspace().open(":/maps/" + name);
        Random random(7);
        for (int action = std::max(qEnvironmentVariableIntValue("MONKEY_ACTIONS"), 2500); action > 0; --action)
            act(editor, random);

        const QList<Page *> pages = editor.window.workspace().pages();
        QCOMPARE(pages.size(), names.size());
        for (Page *page : pages) {
            page->desk().toolbox().cancel();
            QVERIFY(page->document().history().count() > 0);
            page->document().history().setIndex(0);
            QCOMPARE(page->map().level.text.bytes(), contentOf(page->map().path));
        }
    }
};

TILEWRIGHT_SUITE(MonkeyTest);

} // namespace tw::test

#include "monkey_test.moc"
