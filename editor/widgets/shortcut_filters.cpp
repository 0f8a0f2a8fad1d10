#include "editor/widgets/shortcut_filters.h"

#include "editor/widgets/fields.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace tw {

namespace {

QKeyEvent *asShortcutOverride(QEvent *event)
{
    return event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
}

} // namespace

EditingKeyFilter::EditingKeyFilter(QWidget *panel) : QObject(panel)
{
    panel->installEventFilter(this);
}

bool EditingKeyFilter::eventFilter(QObject *, QEvent *event)
{
    static const QList<QKeyCombination> keys{
        Qt::CTRL | Qt::Key_A, Qt::CTRL | Qt::Key_X, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_X, Qt::Key_Y};
    const QKeyEvent *key = asShortcutOverride(event);
    if (!key || !keys.contains(QKeyCombination(key->modifiers() & ~Qt::KeypadModifier, Qt::Key(key->key()))))
        return false;
    event->accept();
    return true;
}

FieldUndoFilter::FieldUndoFilter(QWidget *window) : QObject(window)
{
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *, QWidget *now) {
        if (now && now->window() == parent() && lineEditOf(now))
            now->installEventFilter(this);
    });
}

bool FieldUndoFilter::eventFilter(QObject *field, QEvent *event)
{
    const QKeyEvent *key = asShortcutOverride(event);
    const QLineEdit *line = key ? lineEditOf(field) : nullptr;
    if (!line || line->isModified())
        return false;
    return key->matches(QKeySequence::Undo) || (key->matches(QKeySequence::Redo) && !line->isRedoAvailable());
}

} // namespace tw
