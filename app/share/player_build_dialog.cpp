#include "app/share/player_build_dialog.h"

#include "app/share/web_page.h"
#include "editor/panels/output_panel.h"

#include <QFileInfo>
#include <QFormLayout>

namespace tw {

PlayerBuildDialog::PlayerBuildDialog(const QString &script, QWidget *parent)
    : FormDialog(tr("Build the Web Player"), parent)
{
    auto *output = new OutputPanel(m_process);
    output->setMinimumSize(640, 300);
    form().addRow(output);
    refuse(tr("What has been built is kept, so you can cancel and go on later."));
    connect(&m_process, &GameProcess::ended, this, [this] {
        if (WebPlayer::find())
            accept();
        else
            refuse(tr("It was not built. If the script needs your password, run it in a terminal."));
    });
    m_process.start({script}, QFileInfo(script).path());
}

} // namespace tw
