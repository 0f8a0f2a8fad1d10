#include "editor/dialogs/question.h"

#include <QGuiApplication>
#include <QPushButton>

namespace tw {

std::optional<int> ask(QWidget *parent, const QString &text, const QList<Answer> &answers, const QString &cancelLabel,
                       QMessageBox::Icon icon)
{
    QMessageBox box(icon, QGuiApplication::applicationDisplayName(), text, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    if (!cancelLabel.isEmpty())
        box.button(QMessageBox::Cancel)->setText(cancelLabel);
    QList<QPushButton *> buttons;
    for (const Answer &answer : answers)
        buttons.append(box.addButton(answer.label, answer.role));
    // Enter never destroys anything.
    if (answers.first().role == QMessageBox::DestructiveRole)
        box.setDefaultButton(QMessageBox::Cancel);
    else
        box.setDefaultButton(buttons.first());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return chosen < 0 ? std::nullopt : std::optional(int(chosen));
}

bool askWarily(QWidget *parent, const QString &text, const QString &answer)
{
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), text, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton *accept = box.addButton(answer, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == accept;
}

void tell(QWidget *parent, const QString &text, QMessageBox::Icon icon)
{
    QMessageBox box(icon, QGuiApplication::applicationDisplayName(), text, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace tw
