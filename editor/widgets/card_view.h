#pragma once

#include <QListView>
#include <QStandardItemModel>

namespace tw {

/// Cards that flow in rows, under headings. A subclass fills items() and paints the cards.
class CardView : public QListView
{
    Q_OBJECT

public:
    QStandardItemModel &items() const { return *m_items; }

protected:
    enum { HeadingRole = Qt::UserRole + 100 };

    explicit CardView(QWidget *parent = nullptr);

    /// Starts a new row. The heading cannot be selected.
    QStandardItem *addHeading(const QString &text);

    virtual QSize cardSize(const QModelIndex &index) const = 0;
    virtual void paintCard(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const = 0;

    /// The rounded ground of a card, which shows whether it is selected, pointed at or focused.
    static void paintGround(QPainter &painter, const QStyleOptionViewItem &option, const QRect &rect,
                            const QBrush &usual);

private:
    class Delegate;

    QStandardItemModel *m_items;
};

} // namespace tw
