#include "core/files/paths.h"
#include "core/game/play/random.h"
#include "tests/support/editor_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QTabBar>

namespace tw::test {

/// Random gestures, keys and clicks in every part of the window, its menus and its dialogs.
class Monkey
{
public:
    Monkey(Editor &editor, quint64 seed) : m_editor(editor), m_random(seed) {}

    void act()
    {
        // A level that is moved to the trash takes its tab along.
        if (!m_editor.window.workspace().page())
            m_editor.window.workspace().add(example());
        const QSize size = m_editor.map().grid().size();
        const Cell cell{m_random.below(size.width() + 2) - 1, m_random.below(size.height() + 2) - 1};
        const Qt::KeyboardModifiers modifiers =
            pick(QList<Qt::KeyboardModifiers>{{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
        switch (m_random.below(14)) {
        case 0:
            m_editor.page().setFocus();
            return m_editor.press(cell, modifiers, pick(QList{Qt::LeftButton, Qt::LeftButton, Qt::RightButton}));
        case 1:
            return m_editor.moveTo(m_editor.pointAt(cell));
        case 2:
            return m_editor.release(cell, modifiers);
        case 3:
        case 4:
            return m_editor.key(pick(controlKeys), Qt::ControlModifier | (modifiers & Qt::ShiftModifier));
        case 5:
            return QTest::qWait(m_random.below(150) == 0 ? 330 : 1);
        case 6:
        case 7:
            return poke(m_editor.window);
        case 8:
            return fillClipboard();
        case 9:
            return runCommand();
        default:
            return m_editor.key(pick(plainKeys), modifiers & Qt::ShiftModifier);
        }
    }

    /// Goes round the tabs, since a step in one may be in the way of a step in another. Returns how many it undid.
    int undoEverything()
    {
        DocumentManager &documents = m_editor.documents;
        int steps = 0;
        for (int before = -1; std::exchange(before, steps) < steps;) {
            for (Document *document : QList(documents.documents())) {
                while (documents.documents().contains(document) && undoIn(*document))
                    ++steps;
            }
        }
        return steps;
    }

    /// File dialogs are only cancelled, so that nothing is written outside the test's folder. So is the offer to skip
    /// a step, after which it could not be undone.
    void answer(QWidget &widget)
    {
        const QPointer dialog = qobject_cast<QDialog *>(&widget);
        const bool isFileDialog = qobject_cast<QFileDialog *>(&widget) != nullptr;
        const bool isOnlyCancelled =
            isFileDialog || widget.findChild<QWidget *>("commands") || buttonNamed(widget, "Skip This Step");
        for (int pokes = isOnlyCancelled ? 0 : m_random.below(6); pokes > 0 && dialog && dialog->isVisible(); --pokes)
            poke(*dialog);
        if (dialog && dialog->isVisible())
            dialog->reject();
    }

private:
    static inline const QList<Qt::Key> plainKeys{
        Qt::Key_B,      Qt::Key_E,      Qt::Key_P,     Qt::Key_F,  Qt::Key_R,  Qt::Key_W,      Qt::Key_L,
        Qt::Key_T,      Qt::Key_X,      Qt::Key_Y,     Qt::Key_M,  Qt::Key_N,  Qt::Key_Delete, Qt::Key_Left,
        Qt::Key_Down,   Qt::Key_Return, Qt::Key_Space, Qt::Key_2,  Qt::Key_5,  Qt::Key_7,      Qt::Key_0,
        Qt::Key_Escape, Qt::Key_Escape, Qt::Key_F5,    Qt::Key_F6, Qt::Key_F7, Qt::Key_Tab,    Qt::Key_Backspace};
    static inline const QList<Qt::Key> controlKeys{
        Qt::Key_Z,    Qt::Key_Y,     Qt::Key_C,     Qt::Key_X,      Qt::Key_V, Qt::Key_V,
        Qt::Key_A,    Qt::Key_I,     Qt::Key_K,     Qt::Key_T,      Qt::Key_E, Qt::Key_Tab,
        Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Slash, Qt::Key_Period, Qt::Key_Z};

    template <class List>
    typename List::value_type pick(const List &list)
    {
        return list[m_random.below(sizeOf(list))];
    }

    /// Returns whether it got further: by a step, by saving, or by opening a closed map whose edits are in the way.
    bool undoIn(Document &document)
    {
        m_editor.documents.setCurrent(&document);
        m_editor.page().context().toolbox().cancel();
        History &history = m_editor.documents.history();
        const History::Scope scope{document.id(), [](const QString &) { return true; }};
        if (!history.next(History::Direction::Undo, scope))
            return false;
        const auto obstacle = history.take(History::Direction::Undo, scope, History::BrokenLinks::Accept);
        if (!obstacle)
            return true;
        if (obstacle->editedPath.isEmpty() && document.isModified() && isOnDisk(document.map().path))
            return !document.file().save(document.map().path);
        const QString &path = obstacle->editedPath;
        return QFileInfo::exists(path) && !m_editor.documents.documentAt(path)
            && m_editor.window.workspace().opening().openFile(path);
    }

    /// A click, a double click, a turn of the wheel or a key, on any visible part.
    void poke(QWidget &parent)
    {
        QList<QWidget *> widgets = parent.findChildren<QWidget *>();
        widgets.removeIf([&](const QWidget *widget) {
            const bool closesATab = widget->parentWidget() == m_editor.window.workspace().tabs().tabBar();
            const auto *button = qobject_cast<const QAbstractButton *>(widget);
            return !widget->isVisible() || widget->window() != &parent || widget->size().isEmpty() || closesATab
                || widget->inherits("QMenuBar") || (button && button->property("popupMode").toInt() != 0);
        });
        if (widgets.isEmpty())
            return;
        QWidget *widget = pick(widgets);
        const QPoint point(m_random.below(widget->width()), m_random.below(widget->height()));
        switch (m_random.below(6)) {
        case 0:
            QTest::mouseDClick(widget, Qt::LeftButton, {}, point);
            break;
        case 1: {
            QWheelEvent wheel(point, widget->mapToGlobal(point), {}, {0, pick(QList{-120, 120})}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(widget, &wheel);
            break;
        }
        case 2:
            widget->setFocus();
            QTest::keyClick(widget, pick(plainKeys));
            break;
        default:
            QTest::mouseClick(widget, pick(QList{Qt::LeftButton, Qt::LeftButton, Qt::MiddleButton}), {}, point);
        }
        if (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
    }

    void fillClipboard()
    {
        auto *data = new QMimeData;
        if (const int kind = m_random.below(5); kind == 0)
            data->setData("application/x-tilewright-clip+json", "{\"tiles\": [[94, 124]], \"attachment\": \"[3]\"}");
        else if (kind == 1)
            data->setData("image/png", "x");
        else if (kind > 2)
            data->setText(pick(QStringList{"", "\n", "S^|→\r\n---\n", "width: 3\n", "😀\t\u2028", "switches: [{x: 1"}));
        QGuiApplication::clipboard()->setMimeData(data);
    }

    /// Any command of the menus, but for those that close something or outlast the test.
    void runCommand()
    {
        QList<QAction *> commands;
        for (const QMenu *menu : m_editor.window.findChildren<QMenu *>())
            commands += QStringList{"&Language", "&Game of These Levels"}.contains(menu->title()) ? QList<QAction *>()
                                                                                                  : menu->actions();
        QAction *command = pick(commands);
        if (command->isEnabled() && !QStringList{"&Close", "&Quit"}.contains(command->text()))
            command->trigger();
    }

    Editor &m_editor;
    Random m_random;
};

/// It finds most under the sanitizer presets. MONKEY_ACTIONS makes it longer, and MONKEY_SEED another run.
class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void undoingEverythingRestoresEveryTab()
    {
        const Folder folder;
        Editor editor;
        Monkey monkey(editor, 7 + qEnvironmentVariableIntValue("MONKEY_SEED"));
        editor.dialogs.otherwise([&](QWidget &dialog) { monkey.answer(dialog); });

        QList<std::pair<QPointer<Document>, QByteArray>> originals;
        const auto open = [&](const QString &name, const QByteArray &bytes) {
            editor.window.workspace().open(folder.write(name, bytes));
            originals.append({&editor.page().document(), bytes});
        };
        for (const QString name : {"campaign/6-finale.txt", "ghost/lantern.lay", "monster/nivo02.map",
                                   "adventure/4-switches.txt", "grids/cellar.ber", "grids/hall.cub"})
            open(QFileInfo(name).fileName(), contentOf(sourcePath("maps/" + name)));
        open("broken.txt", "Title\nwidth:4\nauthor: me\nnext-map: 6-finale.txt\n---\nS?^|E\n=====\n");

        for (int action = std::max(qEnvironmentVariableIntValue("MONKEY_ACTIONS"), 2500); action > 0; --action)
            monkey.act();

        QVERIFY(monkey.undoEverything() > 0);
        for (const auto &[document, bytes] : std::as_const(originals)) {
            if (editor.documents.documents().contains(document))
                QCOMPARE(document->map().level.text.bytes(), bytes);
        }
    }
};

TILEWRIGHT_SUITE(MonkeyTest);

} // namespace tw::test

#include "monkey_test.moc"
