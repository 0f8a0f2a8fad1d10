#pragma once

#include "core/project/draft/draft.h"
#include "editor/dialogs/form_dialog.h"

class QComboBox;
class QPlainTextEdit;

namespace tw {

class DraftTiles;
class LevelPreview;

/// Shows a drafted project file by what it makes of a level, and lets the user put its guesses right.
class DraftDialog final : public FormDialog
{
    Q_OBJECT

public:
    /// What exec() returns if the user would rather have the game measured.
    static constexpr int measureInstead = Accepted + 1;

    /// There is no file at `path` yet. The context says where Arcade is.
    DraftDialog(const ProjectDraft &draft, QString path, LoadContext context, QWidget *parent);

    /// Another of the same folder.
    void setDraft(const ProjectDraft &draft);

    /// With the user's answers.
    Text text() const { return m_draft.toText(); }

signals:
    /// The user says that the levels are of this game.
    void gameChosen(const tw::Game *game);

private:
    QWidget *measureOffer();
    QComboBox *gameChoice();
    QLayout *tilesBesideLevel();
    void choosePicture();
    void refresh();

    ProjectDraft m_draft;
    QString m_path;
    LoadContext m_context;
    DraftTiles *m_tiles;
    QComboBox *m_levels;
    LevelPreview *m_preview;
    QPlainTextEdit *m_text;
};

} // namespace tw
