#pragma once

#include <QDialog>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace tw {

/// Every command of a menu bar with its keys, to search and to run. With `gestures`, pairs of a
/// description and its keys, it is the shortcuts sheet.
class CommandList final : public QDialog
{
    Q_OBJECT

public:
    using Gestures = QList<std::pair<QString, QString>>;

    CommandList(const QString &title, const QMenuBar &menus, const Gestures &gestures, QWidget *parent);

    /// The command that the user picked, if the dialog was accepted.
    QAction *chosen() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addCommands(const QList<QAction *> &actions, const QString &prefix, bool isMenuEnabled);
    void filter(const QString &words);

    QLineEdit *m_search;
    QTreeWidget *m_list;
};

} // namespace tw
