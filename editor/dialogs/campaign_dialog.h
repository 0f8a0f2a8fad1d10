#pragma once

#include "core/files/file_changes.h"
#include "core/game/interfaces/side_files.h"
#include "editor/dialogs/form_dialog.h"

class QListWidget;

namespace tw {

/// Adds, removes and reorders the levels of the campaign in a folder.
class CampaignDialog final : public FormDialog
{
    Q_OBJECT

public:
    CampaignDialog(const SideFiles &sideFiles, const QString &folder, const QString &levelSuffix, FileSystem files,
                   QWidget *parent);

    /// To the campaign's file. Empty if the list is as it was.
    Result<FileChanges> changes() const;

private:
    Result<Text> campaign() const;
    void addLevels(const QString &suffix);
    void moveLevel(int by);
    void check();

    const SideFiles &m_sideFiles;
    FileSystem m_files;
    QString m_path;
    Result<Text, ReadFailure> m_original;
    QListWidget *m_list;
};

} // namespace tw
