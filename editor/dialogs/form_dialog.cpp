#include "editor/dialogs/form_dialog.h"

#include "core/text/limits.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QShowEvent>
#include <QSpinBox>
#include <QStyle>

namespace tw {

FormDialog::FormDialog(const QString &title, QWidget *parent)
    : QDialog(parent), m_form(new QFormLayout), m_remark(new QLabel(this))
{
    setWindowTitle(title);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_remark->setTextFormat(Qt::PlainText);
    m_remark->setWordWrap(true);
    m_remark->setMinimumSize(380, 2 * fontMetrics().lineSpacing());
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_remark);
    layout->addWidget(buttons);
}

/// The buttons were made before the fields, and would otherwise have the focus first.
void FormDialog::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    for (int index = 0; index < m_form->count() && !event->spontaneous(); ++index) {
        if (QWidget *field = m_form->itemAt(index)->widget(); field && (field->focusPolicy() & Qt::TabFocus) != 0)
            return field->setFocus(Qt::TabFocusReason);
    }
}

QSpinBox *FormDialog::addSide(const QString &label, int value)
{
    auto *box = new QSpinBox(this);
    box->setRange(1, limits::side);
    box->setValue(value);
    m_form->addRow(label, box);
    return box;
}

void FormDialog::fitContents()
{
    const QRect before = geometry();
    for (QWidget *row : findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        row->show();
    // Left to itself, Qt measures the wrapped lines at some other width, and the rows overlap.
    const int width = std::max(sizeHint().width(), minimumWidth());
    const QSize size(width, heightForWidth(width));
    if (isVisible())
        setGeometry(QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, size, before));
    else
        resize(size);
}

void FormDialog::focusOk()
{
    m_ok->setFocus();
}

void FormDialog::acceptIfValid()
{
    m_ok->click();
}

void FormDialog::nameButtons(const QString &ok, const QString &cancel)
{
    m_ok->setText(ok);
    findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Cancel)->setText(cancel);
}

void FormDialog::remark(const QString &text)
{
    m_remark->setText(text);
}

void FormDialog::refuse(const std::optional<QString> &reason)
{
    m_ok->setEnabled(!reason);
    remark(reason.value_or(QString()));
}

} // namespace tw
