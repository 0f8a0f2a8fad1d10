#pragma once

#include "editor/dialogs/form_dialog.h"
#include "editor/project/game_process.h"

namespace tw {

/// Runs scripts/build-web-player, and shows what it prints. It is accepted once that has worked.
class PlayerBuildDialog final : public FormDialog
{
    Q_OBJECT

public:
    PlayerBuildDialog(const QString &script, QWidget *parent);

private:
    GameProcess m_process;
};

} // namespace tw
