#include "editor/widgets/labels.h"

#include <QAbstractButton>
#include <QLabel>
#include <QToolTip>

namespace tw {

namespace {

constexpr auto accentProperty = "isAccented";

QLabel *plainLabel(const QString &text, QWidget *parent = nullptr)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

} // namespace

QLabel *headingLabel(const QString &text, qreal scale)
{
    QLabel *label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel *paragraphLabel(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    label->setWordWrap(true);
    return label;
}

QLabel *quietLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel *floatingLabel(QWidget *parent)
{
    QLabel *label = plainLabel({}, parent);
    label->setPalette(QToolTip::palette());
    label->setBackgroundRole(QPalette::ToolTipBase);
    label->setForegroundRole(QPalette::ToolTipText);
    label->setAutoFillBackground(true);
    label->setMargin(3);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->hide();
    return label;
}

void setAccented(QAbstractButton &button)
{
    button.setProperty(accentProperty, true);
}

bool isAccented(const QWidget *widget)
{
    return widget && widget->property(accentProperty).toBool() && widget->isEnabled();
}

} // namespace tw
