#pragma once

#include "editor/dialogs/form_dialog.h"

class QLineEdit;

namespace tw {

/// Asks for a key of the user's own, and its value.
class HeaderKeyDialog final : public FormDialog
{
    Q_OBJECT

public:
    explicit HeaderKeyDialog(QWidget *parent);

    QString key() const;
    QString value() const;

private:
    void check();

    QLineEdit *m_key;
    QLineEdit *m_value;
};

} // namespace tw
