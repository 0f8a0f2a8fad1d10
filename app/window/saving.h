#pragma once

#include "app/window/workspace.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace tw {

/// The conversations around saving a page. Each returns whether the work ended up safe.
class Saving
{
    Q_DECLARE_TR_FUNCTIONS(tw::Saving)

public:
    Saving(const Workspace &workspace, Page &page) : m_workspace(workspace), m_page(page) {}

    bool save();
    bool saveAs();

    /// Whether the map has a folder of its own, after offering to save it if not.
    bool ensureSaved();
    /// Asks if there are unsaved changes. Also true if the user chooses to discard them.
    bool confirmClose();

private:
    bool saveExample(const QString &path);
    bool confirmOtherProject(const QString &path);
    bool offerToKeepLink(const QString &path);
    bool writeTo(const QString &path);

    const Workspace &m_workspace;
    Page &m_page;
};

/// A save dialog that adds the filter's suffix if the user types none. Empty if cancelled.
QString askSavePath(QWidget *parent, const QString &title, const QString &suggested, const QString &filter,
                    QFileDialog::Options options = {});

} // namespace tw
