#include "editor/dialogs/command_list.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace tw {

CommandList::CommandList(const QString &title, const QMenuBar &menus, const Gestures &gestures, QWidget *parent)
    : QDialog(parent), m_search(new QLineEdit(this)), m_list(new QTreeWidget(this))
{
    setWindowTitle(title);
    resize(800, 520);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->installEventFilter(this);
    m_list->setAccessibleName(title);
    m_list->setObjectName("commands");
    m_list->setHeaderLabels({tr("Command"), tr("Keys")});
    m_list->setRootIsDecorated(false);
    m_list->setAlternatingRowColors(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    for (const auto &[description, keys] : gestures)
        new QTreeWidgetItem(m_list, {description, keys});
    addCommands(menus.actions(), {}, true);
    for (int row = m_list->topLevelItemCount() - 1; row >= 0 && !gestures.isEmpty(); --row) {
        if (m_list->topLevelItem(row)->text(1).isEmpty())
            delete m_list->takeTopLevelItem(row);
    }
    filter({});
    connect(m_search, &QLineEdit::textChanged, this, &CommandList::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(m_list, &QTreeWidget::itemActivated, this, &QDialog::accept);
}

QAction *CommandList::chosen() const
{
    const QTreeWidgetItem *item = m_list->currentItem();
    return result() == Accepted && item && !item->isHidden() ? item->data(0, Qt::UserRole).value<QAction *>() : nullptr;
}

void CommandList::addCommands(const QList<QAction *> &actions, const QString &prefix, bool isMenuEnabled)
{
    for (QAction *action : actions) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        const QString name = prefix + action->iconText();
        const bool isEnabled = isMenuEnabled && action->isEnabled();
        if (QMenu *menu = QMenu::menuInAction(action)) {
            emit menu->aboutToShow();
            addCommands(menu->actions(), name + " › ", isEnabled);
            continue;
        }
        auto *item = new QTreeWidgetItem(m_list, {name, action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        item->setDisabled(!isEnabled);
    }
}

void CommandList::filter(const QString &words)
{
    QTreeWidgetItem *first = nullptr;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem *item = m_list->topLevelItem(row);
        const QString text = item->text(0) + ' ' + item->text(1);
        item->setHidden(!std::ranges::all_of(
            words.split(' '), [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); }));
        if (!first && !item->isHidden() && !item->isDisabled())
            first = item;
    }
    m_list->setCurrentItem(first);
}

bool CommandList::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    const bool movesInList =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    return movesInList && QCoreApplication::sendEvent(m_list, event);
}

} // namespace tw
