#pragma once

#include "editor/commands/command_context.h"

#include <QCoreApplication>

namespace tw {

/// A kind of file that a map can be exported to.
struct ExportFormat
{
    QString suffix;
    QString description; ///< "Picture (*.png)", which is also a file dialog's filter
};

/// The conversations around exporting a document.
class Exporting
{
    Q_DECLARE_TR_FUNCTIONS(tw::Exporting)

public:
    Exporting(const CommandContext &context, Document &document)
        : m_documents(context.documents), m_window(context.window), m_document(document)
    {
    }

    QList<ExportFormat> formats() const;
    void exportAs(const ExportFormat &format);

private:
    /// Empty if cancelled.
    QString askPath(const ExportFormat &format) const;

    const DocumentManager &m_documents;
    QWidget *m_window;
    Document &m_document;
};

} // namespace tw
