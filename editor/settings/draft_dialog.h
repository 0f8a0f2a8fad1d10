#pragma once

#include "core/project/draft/draft.h"
#include "editor/dialogs/form_dialog.h"

class QComboBox;
class QPlainTextEdit;

namespace tw {

/// Shows a drafted project file, and asks what the game's own tiles do.
class DraftDialog final : public FormDialog
{
    Q_OBJECT

public:
    /// What exec() returns if the user would rather have the game measured.
    static constexpr int measureInstead = Accepted + 1;

    /// There is no file at `path` yet. The context says where Arcade is.
    DraftDialog(ProjectDraft draft, QString path, LoadContext context, QWidget *parent);

    /// With the user's answers.
    Text text() const { return m_draft.toText(); }

private:
    QWidget *measureOffer();
    QWidget *tileRows(const SettingsSchema &schema, LoadContext context);
    void keepOneEmptyCell(const QComboBox &chosen);
    void showText();

    ProjectDraft m_draft;
    QString m_path;
    QPlainTextEdit *m_text;
};

} // namespace tw
