#pragma once

#include <QDialog>

class QFormLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace tw {

/// A form with a line of remarks and OK and Cancel below it.
class FormDialog : public QDialog
{
    Q_OBJECT

protected:
    FormDialog(const QString &title, QWidget *parent);

    QFormLayout &form() const { return *m_form; }
    /// A row for a map's width or height.
    QSpinBox *addSide(const QString &label, int value);
    void nameButtons(const QString &ok, const QString &cancel);
    void remark(const QString &text);
    /// Shows the reason and disables OK, or with nothing enables it again.
    void refuse(const std::optional<QString> &reason);

    /// Takes the size that the rows need now, about the same centre.
    void fitContents();

    void focusOk();

    /// As a click on OK does.
    void acceptIfValid();

    void showEvent(QShowEvent *event) override;

private:
    QFormLayout *m_form;
    QLabel *m_remark;
    QPushButton *m_ok;
};

} // namespace tw
