#pragma once

#include <QMessageBox>

namespace tw {

struct Answer
{
    QString label;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// Shows plain text with these buttons and Cancel. Returns the index of the answer, or nothing for
/// Cancel. The first answer is the default, unless it is destructive.
std::optional<int> ask(QWidget *parent, const QString &text, const QList<Answer> &answers,
                       const QString &cancelLabel = {}, QMessageBox::Icon icon = QMessageBox::Question);

/// The same for one answer that must be chosen on purpose: Enter cancels.
bool askWarily(QWidget *parent, const QString &text, const QString &answer);

/// Shows plain text with an OK button.
void tell(QWidget *parent, const QString &text, QMessageBox::Icon icon = QMessageBox::Warning);

} // namespace tw
