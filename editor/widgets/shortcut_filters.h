#pragma once

#include <QObject>

class QWidget;

namespace tw {

/// While the focus is in `panel`, the keys that select, flip or erase cells are the panel's and not the map's.
class EditingKeyFilter final : public QObject
{
public:
    explicit EditingKeyFilter(QWidget *panel);

protected:
    bool eventFilter(QObject *panel, QEvent *event) override;
};

/// Leaves Undo and Redo to `window` unless the focused field has typing of its own to take back.
/// Qt's fields keep those keys even then.
class FieldUndoFilter final : public QObject
{
public:
    explicit FieldUndoFilter(QWidget *window);

protected:
    bool eventFilter(QObject *field, QEvent *event) override;
};

} // namespace tw
