#pragma once

#include "editor/commands/command_context.h"

namespace tw {

struct FolderListing;

/// Opens what the user names, or says why it cannot.
class Opening final : public QObject
{
    Q_OBJECT

public:
    explicit Opening(const CommandContext &context);

    /// A map, a folder, a campaign or a file to import.
    void open(const QString &path);

    /// Makes it the current document, and leaves the screen as it is. Null if it cannot be opened.
    Document *openFile(const QString &path);

    /// The file of a document as it is on the disk, in an untitled one.
    void openTheirs(Document &document);

signals:
    /// The current document is one that the user wants to see.
    void mapOpened();
    void folderOpened(const QString &folder, bool hasSeveralLevels);

    /// The user has tried to open a file that is no map, but may be a grid of the user's own. A project file
    /// for it would belong in `folder`.
    void unknownGridFound(const QString &path, const QString &folder);

private:
    void openFolder(const QString &folder);
    void refuseFolder(const QString &folder, const FolderListing &listing);

    CommandContext m_context;
    Project &m_project;
};

} // namespace tw
