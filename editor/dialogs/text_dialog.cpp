#include "editor/dialogs/text_dialog.h"

#include "core/level/level.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace tw {

std::optional<QString> TextDialog::ask(const Question &question, QWidget *parent)
{
    TextDialog dialog(question, parent);
    if (dialog.exec() != Accepted)
        return std::nullopt;
    if (question.levelSize)
        *question.levelSize = dialog.levelSize();
    return dialog.m_field->text().trimmed();
}

QSize TextDialog::levelSize() const
{
    return {m_width->value(), m_height->value()};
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
        if (const std::optional<Message> tooLarge = m_width && !refusal ? sizeRefusal(levelSize()) : std::nullopt)
            refusal = tooLarge->toString();
        refuse(refusal);
        if (!refusal)
            remark(question.help);
    };
    connect(m_field, &QLineEdit::textChanged, this, check);
    if (question.levelSize) {
        m_width = addSide(tr("&Width:"), question.levelSize->width());
        m_height = addSide(tr("&Height:"), question.levelSize->height());
        for (const QSpinBox *side : {m_width, m_height})
            connect(side, &QSpinBox::valueChanged, this, check);
    }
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
