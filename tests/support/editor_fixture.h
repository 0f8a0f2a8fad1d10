#pragma once

#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "tests/support/suite.h"

#include <QAbstractButton>

namespace tw::test {

/// Hands each modal dialog that opens to the next of its handlers.
class DialogAnswers : public QObject
{
public:
    using Handler = std::function<void(QWidget &dialog)>;

    DialogAnswers();

    void expect(Handler handler) { m_handlers.append(std::move(handler)); }
    void expectFirst(Handler handler) { m_handlers.prepend(std::move(handler)); }
    /// Clicks the button with this text.
    void expectQuestion(const QString &answer);
    void expectFile(const QString &path);
    /// For dialogs that were not expected. Without one, they fail the test.
    void otherwise(Handler handler) { m_fallback = std::move(handler); }
    bool areUsed() const { return m_handlers.isEmpty(); }
    const QString &lastQuestion() const { return m_lastQuestion; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QList<Handler> m_handlers;
    Handler m_fallback;
    QString m_lastQuestion;
};

/// The visible button with this text, mnemonics aside. Null if there is none.
QAbstractButton *buttonNamed(const QWidget &parent, const QString &text);
void clickButton(const QWidget &parent, const QString &text);

/// The real main window, worked with real mouse and key events.
class Editor
{
public:
    Editor();
    explicit Editor(const Map &map);

    DocumentManager documents;
    MainWindow window{documents};
    DialogAnswers dialogs;

    Page &page() const { return *window.workspace().page(); }
    const Map &map() const { return page().map(); }
    /// Undoes all that can be undone in the current tab. Returns how many steps that was.
    int undoAll();
    QByteArray bytes() const { return map().level.text.bytes(); }
    QStringList rows() const { return rowsOf(map()); }
    template <class Widget>
    Widget &child() const
    {
        return *window.findChild<Widget *>();
    }

    /// To whichever widget has the focus, shortcuts included.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void command(const QString &text);
    QPoint pointAt(Cell cell) const;
    void press(Cell cell, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void moveTo(QPoint point);
    void release(Cell cell, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void drag(Cell from, Cell to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Cell cell, Qt::KeyboardModifiers modifiers = {}) { drag(cell, cell, modifiers); }

    /// Each waits for the background work.
    QStringList problems() const;
    Verdict verdict() const;
    /// The text of the banners that are showing.
    QString notices() const;

    /// Holds a key in test play, stepping tick by tick until `isDone`. Returns whether that came.
    bool playUntil(Qt::Key held, const std::function<bool(const Run &)> &isDone);
};

} // namespace tw::test
