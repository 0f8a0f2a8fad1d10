#pragma once

#include "editor/commands/command_context.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace tw {

/// The conversations around saving a document. Each returns whether the work ended up safe.
class Saving
{
    Q_DECLARE_TR_FUNCTIONS(tw::Saving)

public:
    Saving(const CommandContext &context, Document &document)
        : m_documents(context.documents), m_window(context.window), m_document(document)
    {
    }

    bool save();
    bool saveAs();

    /// If there are unsaved changes, says why they must be saved and offers to.
    bool saveFirst(const QString &reason);

    /// Whether the map has a folder of its own, after offering to save it if not.
    bool ensureSaved();
    /// Asks if there are unsaved changes. Also true if the user chooses to discard them.
    bool confirmClose();

private:
    bool saveCopyOfLiteral();
    bool saveExample(const QString &path);
    bool confirmOtherProject(const QString &path);
    bool offerToKeepLink(const QString &path);
    bool writeTo(const QString &path);

    DocumentManager &m_documents;
    QWidget *m_window;
    Document &m_document;
};

// Each of these asks about unsaved changes first, and returns false if the user cancels.
bool saveAll(const CommandContext &context);
/// Before links are rewritten on the disk, the files must have those that the user sees.
bool saveChangedLinks(const CommandContext &context);
bool closeDocument(const CommandContext &context, Document &document);
bool confirmCloseAll(const CommandContext &context);

/// A save dialog that adds the filter's suffix if the user types none. Empty if cancelled.
QString askSavePath(QWidget *parent, const QString &title, const QString &suggested, const QString &filter,
                    QFileDialog::Options options = {});

} // namespace tw
