#pragma once

#include "app/window/workspace.h"

#include <QCoreApplication>

namespace tw {

/// A kind of file that the map of a page can be exported to.
struct ExportFormat
{
    QString suffix;
    QString description; ///< "Picture (*.png)", which is also a file dialog's filter
};

/// The conversations around exporting a page.
class Exporting
{
    Q_DECLARE_TR_FUNCTIONS(tw::Exporting)

public:
    Exporting(const Workspace &workspace, Page &page) : m_workspace(workspace), m_page(page) {}

    QList<ExportFormat> formats() const;
    void exportAs(const ExportFormat &format);

private:
    /// Empty if cancelled.
    QString askPath(const ExportFormat &format) const;

    const Workspace &m_workspace;
    Page &m_page;
};

} // namespace tw
