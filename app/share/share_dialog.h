#pragma once

#include "app/share/shared_game.h"
#include "core/project/background_job.h"
#include "editor/commands/command_context.h"
#include "editor/dialogs/form_dialog.h"

class QListWidget;
class QProgressBar;

namespace tw {

/// Checks the levels, and says what it finds, before the page is written.
class ShareDialog final : public FormDialog
{
    Q_OBJECT

public:
    /// The whole conversation, for the game in this folder or from this level on.
    static void share(const CommandContext &context, const QString &path);

private:
    ShareDialog(const SharedGame &game, QWidget *parent);

    void showWarnings(const QList<Message> &warnings);

    QProgressBar *m_progress;
    QListWidget *m_warnings;
    BackgroundJob m_checking;
};

} // namespace tw
