#include "tests/support/editor_fixture.h"

#include "app/window/banner.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>

namespace tw::test {

DialogAnswers::DialogAnswers()
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool DialogAnswers::eventFilter(QObject *watched, QEvent *event)
{
    auto *dialog = event->type() == QEvent::Show ? qobject_cast<QDialog *>(watched) : nullptr;
    if (!dialog || !dialog->isModal())
        return false;
    QTimer::singleShot(0, dialog, [this, dialog] {
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        m_lastQuestion = box ? box->text() : dialog->windowTitle();
        if (const Handler handler = m_handlers.isEmpty() ? m_fallback : m_handlers.takeFirst())
            return handler(*dialog);
        dialog->reject();
        QFAIL(qPrintable("An unexpected dialog: " + m_lastQuestion));
    });
    return false;
}

void DialogAnswers::expectQuestion(const QString &answer)
{
    expect([answer](QWidget &dialog) { clickButton(dialog, answer); });
}

void DialogAnswers::expectFile(const QString &path)
{
    expect([path](QWidget &dialog) {
        auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
        dialog.findChild<QListView *>("listView")->clearSelection();
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

QAbstractButton *buttonNamed(const QWidget &parent, const QString &text)
{
    for (QAbstractButton *button : parent.findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text().remove('&') == text)
            return button;
    }
    return nullptr;
}

void clickButton(const QWidget &parent, const QString &text)
{
    if (!QTest::qWaitFor([&] { return buttonNamed(parent, text) != nullptr; }))
        qFatal("There is no button %s.", qPrintable(text));
    QTest::mouseClick(buttonNamed(parent, text), Qt::LeftButton);
}

Editor::Editor()
{
    window.setWindowState(Qt::WindowNoState);
    window.resize(1280, 720);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active.");
}

Editor::Editor(const Map &map) : Editor()
{
    window.workspace().add(map);
    QCoreApplication::processEvents();
}

void Editor::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    if (!window.isActiveWindow()) {
        window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window);
    }
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

int Editor::undoAll()
{
    const History::Scope scope{page().document().id()};
    int steps = 0;
    while (documents.history().nextName(History::Direction::Undo, scope)
           && !documents.history().take(History::Direction::Undo, scope))
        ++steps;
    return steps;
}

void Editor::command(const QString &text)
{
    dialogs.expectFirst([text](QWidget &list) {
        QTest::keyClicks(list.findChild<QLineEdit *>(), text);
        QTest::keyClick(list.findChild<QLineEdit *>(), Qt::Key_Return);
    });
    key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
}

QPoint Editor::pointAt(Cell cell) const
{
    return page().canvas().mapFromScene(centreOf(cell));
}

void Editor::press(Cell cell, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QTest::mousePress(page().canvas().viewport(), button, modifiers, pointAt(cell));
}

void Editor::moveTo(QPoint point)
{
    QWidget *viewport = page().canvas().viewport();
    QMouseEvent move(QEvent::MouseMove, point, viewport->mapToGlobal(point), Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(viewport, &move);
}

void Editor::release(Cell cell, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QTest::mouseRelease(page().canvas().viewport(), button, modifiers, pointAt(cell));
}

void Editor::drag(Cell from, Cell to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    press(from, modifiers, button);
    moveTo(pointAt(to));
    release(to, modifiers, button);
}

QStringList Editor::problems() const
{
    const Analyzer &analyzer = page().context().analyzer();
    if (!QTest::qWaitFor([&] { return analyzer.isAnalysed(); }, 30'000))
        return {"(not analysed)"};
    QStringList names;
    for (const Diagnostic &diagnostic : analyzer.analysis().diagnostics)
        names.append(diagnostic.code.toString());
    return names;
}

Verdict Editor::verdict() const
{
    const Analyzer &analyzer = page().context().analyzer();
    return QTest::qWaitFor([&] { return analyzer.solution().has_value(); }, 30'000) ? analyzer.solution()->winnable
                                                                                    : Verdict::Unknown;
}

QString Editor::notices() const
{
    QString text;
    for (const Banner *banner : page().findChildren<Banner *>()) {
        for (const QLabel *label : banner->findChildren<QLabel *>())
            text += label->isVisible() ? label->text() : QString();
    }
    return text;
}

bool Editor::playUntil(Qt::Key held, const std::function<bool(const Run &)> &isDone)
{
    constexpr Tick patience = 900;
    key(Qt::Key_N);
    QTest::keyPress(window.windowHandle(), held);
    for (Tick tick = 0; tick < patience && !isDone(page().lastRun()->run()); ++tick)
        key(Qt::Key_N);
    QTest::keyRelease(window.windowHandle(), held);
    return isDone(page().lastRun()->run());
}

} // namespace tw::test
