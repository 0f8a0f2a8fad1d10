#include "editor/commands/opening.h"

#include "core/catalog.h"
#include "core/conversion.h"
#include "core/files/paths.h"
#include "core/game/interfaces/side_files.h"
#include "core/project/draft/draft.h"
#include "core/project/folder.h"
#include "core/settings/project_claim.h"
#include "editor/commands/stored_state.h"
#include "editor/dialogs/question.h"

namespace tw {

namespace {

/// Up to two, which is enough to choose the screen. Those of tests count only if there is no other.
QList<Map> firstLevelsOf(const FolderListing &listing, const QString &folder, const LoadContext &context)
{
    QList<Map> levels;
    QList<Map> setAside;
    for (const QString &path : listing.files) {
        const std::optional<Map> map = openLevel(path, context);
        if (!map || map->level.refusal)
            continue;
        QList<Map> &list = isSetAside(*map, folder) ? setAside : levels;
        if (list.size() < 2)
            list.append(*map);
        if (levels.size() == 2)
            break;
    }
    return levels.isEmpty() ? setAside : levels;
}

/// The level itself, unless there is a campaign beside it that starts with another.
QString startOfCampaign(const Map &level)
{
    const SideFiles *sideFiles = level.game->sideFiles;
    const QString first = sideFiles ? sideFiles->campaignIn(QFileInfo(level.path).path(), {}).value(0) : QString();
    return QFileInfo(first).isFile() ? first : level.path;
}

} // namespace

Opening::Opening(const CommandContext &context)
    : QObject(context.window), m_context(context), m_project(context.documents.project())
{
}

void Opening::open(const QString &path)
{
    const QFileInfo file(path);
    if (file.isDir())
        openFolder(file.absoluteFilePath());
    else if (file.isFile() && ownerOfSideFile(path))
        openFolder(file.absolutePath());
    else if (openFile(QDir::cleanPath(file.absoluteFilePath())))
        emit mapOpened();
}

Document *Opening::openFile(const QString &path)
{
    if (Document *open = m_context.documents.documentAt(path)) {
        m_context.documents.setCurrent(open);
        return open;
    }
    if (const QStringList levels = claimedLiteralsIn(path, m_project.diskContext());
        !levels.isEmpty() && levels.first() != path)
        return openFile(levels.first());
    const Result<Converted> opened = importMap(path, m_project.diskContext());
    // A program is imported only if it has a maze in bit rows.
    if (const Result<Map> map = opened ? opened->map : openMap(path, m_project.diskContext());
        map && mayBeOwnGrid(*map)) {
        emit unknownGridFound(path, m_project.rootFor(path));
        return nullptr;
    }
    if (!opened || opened->map.level.refusal) {
        const Message why = opened ? opened->map.level.refusal->message : opened.failure();
        tell(m_context.window, tr("“%1” cannot be opened.").arg(QFileInfo(path).fileName()) + "\n\n" + why.toString());
        return nullptr;
    }
    if (!isExample(path))
        stored::addRecentFile(path);
    if (!isImported(path))
        return &m_context.documents.add(opened->map);

    // What comes back from Tiled to a place outside any project most likely belongs to the open one.
    Map map = opened->map;
    if (map.settings.path.isEmpty() && isOnDisk(m_project.folder()))
        map = map.relocated({}, m_project.untitledContext(m_project.usualFolder()));
    Document &imported = m_context.documents.add(map);
    imported.file().markUnsaved();
    Message notes = Message::tr("Imported as a new map.");
    for (const Message &note : opened->notes)
        notes = notes.then(note);
    imported.notify({notes.toString()});
    return &imported;
}

void Opening::openTheirs(Document &document)
{
    const Map &map = document.map();
    const auto text = readText(map.path);
    if (!text)
        return document.notify({text.failure().message.toString()});
    Document &theirs =
        m_context.documents.add(mapOf(map.type(), *text, {}, m_project.untitledContext(QFileInfo(map.path).path())));
    theirs.setWorkingTitle(tr("%1 (theirs)").arg(document.title()));
    theirs.notify({tr("This is a copy of “%1” as it is on the disk.").arg(document.title())});
}

void Opening::openFolder(const QString &folder)
{
    const FolderListing listing = FolderListing::ofPossibleLevels(folder, m_project.diskContext());
    const QList<Map> levels = firstLevelsOf(listing, folder, m_project.diskContext().withCache());
    if (levels.isEmpty())
        return refuseFolder(folder, listing);
    m_context.documents.openProject(folder);
    openFile(startOfCampaign(levels.first()));
    if (isOnDisk(folder))
        stored::addRecentProject(folder);
    emit folderOpened(folder, levels.size() > 1 || isSetAside(levels.first(), folder));
}

void Opening::refuseFolder(const QString &folder, const FolderListing &listing)
{
    if (isOnDisk(folder) && ProjectDraft::of(folder).type.format->isOwnGrid()) {
        emit unknownGridFound({}, folder);
        return;
    }
    const Message why = listing.isCutShort
        ? describeTooManyFiles(folder).then(Message::tr("No map was found among those."))
        : Message::tr("There is no map in the folder %1.").arg(QDir::toNativeSeparators(folder));
    tell(m_context.window, why.toString());
}

} // namespace tw
