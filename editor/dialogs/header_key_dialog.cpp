#include "editor/dialogs/header_key_dialog.h"

#include <QFormLayout>
#include <QLineEdit>

namespace tw {

HeaderKeyDialog::HeaderKeyDialog(QWidget *parent)
    : FormDialog(tr("Add a Header Key"), parent), m_key(new QLineEdit(this)), m_value(new QLineEdit(this))
{
    form().addRow(tr("&Key:"), m_key);
    form().addRow(tr("&Value:"), m_value);
    for (const QLineEdit *field : {m_key, m_value})
        connect(field, &QLineEdit::textChanged, this, &HeaderKeyDialog::check);
    check();
}

QString HeaderKeyDialog::key() const
{
    return m_key->text().trimmed();
}

QString HeaderKeyDialog::value() const
{
    return m_value->text();
}

void HeaderKeyDialog::check()
{
    const bool isFilled = !m_key->text().trimmed().isEmpty() && !m_value->text().isEmpty();
    refuse(isFilled ? std::nullopt : std::optional(tr("Give a key, such as “author”, and its value.")));
}

} // namespace tw
