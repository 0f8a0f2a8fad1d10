#include "editor/dialogs/text_dialog.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace tw {

std::optional<QString> TextDialog::ask(const Question &question, QWidget *parent)
{
    TextDialog dialog(question, parent);
    return dialog.exec() == Accepted ? std::optional(dialog.m_field->text().trimmed()) : std::nullopt;
}

TextDialog::TextDialog(const Question &question, QWidget *parent)
    : FormDialog(question.title, parent), m_field(new QLineEdit(question.value, this))
{
    form().addRow(question.label, m_field);
    nameButtons(question.acceptLabel, tr("Cancel"));
    const auto check = [this, question] {
        const QString text = m_field->text().trimmed();
        std::optional<QString> refusal;
        if (text.isEmpty())
            refusal = question.help;
        else if (question.refusal)
            refusal = question.refusal(text);
        refuse(refusal);
        if (!refusal)
            remark(question.help);
    };
    connect(m_field, &QLineEdit::textChanged, this, check);
    check();
}

std::optional<QString> fileNameRefusal(const QString &name)
{
    static const QRegularExpression forbidden(R"([/\\:*?"<>|\x00-\x1f])");
    static const QRegularExpression reserved(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                             QRegularExpression::CaseInsensitiveOption);
    if (name.contains(forbidden))
        return TextDialog::tr("A name cannot hold any of %1").arg(R"(/ \ : * ? " < > |)");
    if (name.startsWith('.') || name.endsWith('.'))
        return TextDialog::tr("A name cannot begin or end with a dot.");
    if (name.contains(reserved))
        return TextDialog::tr("Windows keeps that name for itself.");
    return std::nullopt;
}

} // namespace tw
