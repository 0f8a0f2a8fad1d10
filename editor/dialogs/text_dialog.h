#pragma once

#include "editor/dialogs/form_dialog.h"

class QLineEdit;

namespace tw {

/// Asks for one line of text, and says at each key why it will not do, if it will not.
class TextDialog final : public FormDialog
{
    Q_OBJECT

public:
    struct Question
    {
        QString title;
        QString label;
        QString value;
        QString acceptLabel;
        QString help{};
        std::function<std::optional<QString>(const QString &)> refusal{};
        QSize *levelSize = nullptr; ///< if given, it is asked for too, and takes the answer
    };

    /// The trimmed answer, which is never empty. Nothing if the user cancels.
    static std::optional<QString> ask(const Question &question, QWidget *parent);

private:
    TextDialog(const Question &question, QWidget *parent);

    QSize levelSize() const;

    QLineEdit *m_field;
    QSpinBox *m_width = nullptr;
    QSpinBox *m_height = nullptr;
};

/// Why this will not do as the name of a file or a folder, on any of the systems that a project may be cloned to.
std::optional<QString> fileNameRefusal(const QString &name);

} // namespace tw
