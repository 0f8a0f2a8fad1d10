#include "editor/widgets/card_view.h"

#include "editor/widgets/metrics.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace tw {

class CardView::Delegate final : public QStyledItemDelegate
{
public:
    explicit Delegate(CardView &view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (!index.data(HeadingRole).toBool())
            return m_view.cardSize(index);
        return {m_view.viewport()->width() - 2 * m_view.spacing() - 1, option.fontMetrics.height() + metrics::gap};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (index.data(HeadingRole).toBool())
            paintHeading(*painter, option, index);
        else
            m_view.paintCard(*painter, option, index);
        painter->restore();
    }

private:
    static void paintHeading(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index)
    {
        paintGround(painter, option, option.rect, Qt::NoBrush);
        QRect rest = option.rect.adjusted(metrics::smallGap, 0, 0, 0);
        if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
            icon.paint(
                &painter,
                {rest.left(), rest.center().y() - metrics::smallIcon / 2, metrics::smallIcon, metrics::smallIcon});
            rest.setLeft(rest.left() + metrics::smallIcon + metrics::smallGap);
        }
        painter.setPen(option.palette.color(QPalette::Active, QPalette::PlaceholderText));
        painter.drawText(rest, Qt::AlignVCenter,
                         option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, rest.width()));
    }

    CardView &m_view;
};

CardView::CardView(QWidget *parent) : QListView(parent), m_items(new QStandardItemModel(this))
{
    setModel(m_items);
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Qt leaves room for it as it wraps in any case.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setBackgroundRole(QPalette::Window);
}

QStandardItem *CardView::addHeading(const QString &text)
{
    auto *heading = new QStandardItem(text);
    heading->setData(true, HeadingRole);
    heading->setFlags(Qt::NoItemFlags);
    m_items->appendRow(heading);
    return heading;
}

void CardView::paintGround(QPainter &painter, const QStyleOptionViewItem &option, const QRect &rect,
                           const QBrush &usual)
{
    const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const bool hasFocus = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const bool isPointedAt = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const QRectF ground = QRectF(rect).adjusted(1, 1, -1, -1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(usual);
    painter.drawRoundedRect(ground, metrics::radius, metrics::radius);
    if (isSelected || hasFocus)
        painter.setPen(QPen(accent, 2, isSelected ? Qt::SolidLine : Qt::DotLine));
    painter.setBrush(QColor(accent.red(), accent.green(), accent.blue(), isSelected || isPointedAt ? 30 : 0));
    painter.drawRoundedRect(ground, metrics::radius, metrics::radius);
}

} // namespace tw
