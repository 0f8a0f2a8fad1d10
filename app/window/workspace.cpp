#include "app/window/workspace.h"

#include "app/window/saving.h"
#include "core/catalog.h"
#include "core/conversion.h"
#include "core/files/paths.h"
#include "core/project/folder.h"
#include "editor/dialogs/question.h"
#include "editor/render/icons.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTabBar>

namespace tw {

Workspace::Workspace(Overrides overrides, const QString &recoveryFolder, QWidget *parent)
    : QTabWidget(parent), m_project(std::move(overrides)), m_recovery(recoveryFolder)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    tabBar()->setAccessibleName(tr("Open maps"));
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { closePage(*pages()[index]); });
    connect(this, &QTabWidget::currentChanged, this, [this] {
        m_project.setCurrentMap(page().map().path);
        emit pageChanged();
        emit stateChanged();
        page().setFocus();
    });
    connect(&m_recovery, &Recovery::failed, this, [this](const QString &message) { page().notify(message); });
}

Workspace::~Workspace()
{
    disconnect();
    qDeleteAll(findChildren<Page *>());
}

QList<Page *> Workspace::pages() const
{
    QList<Page *> all;
    for (int index = 0; index < count(); ++index)
        all.append(static_cast<Page *>(widget(index)));
    return all;
}

QString Workspace::suggestedPath(const Map &map, const QString &suffix) const
{
    QString neighbour = map.path;
    for (const Page *each : pages()) {
        if (!isOnDisk(map.path) && isOnDisk(each->map().path))
            neighbour = each->map().path;
    }
    const QDir folder = isOnDisk(neighbour) ? QFileInfo(neighbour).absoluteDir() : QDir::current();
    return folder.filePath((map.path.isEmpty() ? "level" : QFileInfo(map.path).completeBaseName()) + '.' + suffix);
}

Page *Workspace::pageFor(const QString &path) const
{
    const QList<Page *> all = pages();
    const auto found = std::ranges::find_if(all, [&](const Page *each) {
        return !each->map().path.isEmpty() && identityOf(each->map().path) == identityOf(path);
    });
    return found == all.end() ? nullptr : *found;
}

void Workspace::open(const QString &path)
{
    const QFileInfo file(path);
    if (file.isDir() || (file.isFile() && ownerOfSideFile(path)))
        openFolder(file.isDir() ? file.absoluteFilePath() : file.absolutePath());
    else
        openFile(QDir::cleanPath(file.absoluteFilePath()));
}

void Workspace::openFolder(const QString &folder)
{
    for (const QString &path : FolderListing::of(folder, {}, mostFilesBrowsed).files) {
        const Result<Map> map =
            mayBeMap(path, {}) && !ownerOfSideFile(path) ? openMap(path, m_project.diskContext()) : Message();
        if (map && !map->level.refusal) {
            const SideFiles *sideFiles = map->game->sideFiles;
            const QString first = sideFiles ? sideFiles->campaignIn(QFileInfo(path).path(), {}).value(0) : path;
            openFile(QFileInfo(first).isFile() ? first : path);
            m_project.openFolder(folder);
            emit folderOpened(folder);
            return;
        }
    }
    refuse(Message::tr("There is no map in the folder %1.").arg(QDir::toNativeSeparators(folder)).toString());
}

void Workspace::openFile(const QString &path)
{
    if (Page *open = pageFor(path))
        return setCurrentWidget(open);
    const Result<Converted> opened = importMap(path, m_project.diskContext());
    if (!opened || opened->map.level.refusal) {
        const Message why = opened ? opened->map.level.refusal->message : opened.failure();
        return refuse(tr("“%1” cannot be opened.").arg(QFileInfo(path).fileName()) + "\n\n" + why.toString());
    }
    Page &added = add(opened->map);
    if (isImported(path)) {
        added.document().history().resetClean();
        Message notes = Message::tr("Imported as a new map.");
        for (const Message &note : opened->notes)
            notes = notes.then(note);
        added.notify(notes.toString());
    }
    if (!isExample(path))
        emit fileUsed(path);
}

void Workspace::refuse(const QString &reason)
{
    // The message runs an event loop, in which the window must have a map to show.
    showExampleIfEmpty();
    tell(this, reason);
}

Page &Workspace::add(const Map &map)
{
    auto *added = new Page(map, m_project, this);
    watch(*added);
    emit pageAdded(*added);
    m_recovery.protect(added->document(), added->context().file());
    setCurrentIndex(addTab(added, QString()));
    label(*added);
    if (Page *placeholder = std::exchange(m_placeholder, nullptr);
        placeholder && placeholder->document().history().count() == 0 && placeholder->map().path.isEmpty())
        closePage(*placeholder);
    return *added;
}

void Workspace::showExampleIfEmpty()
{
    if (count() == 0)
        addExample();
}

void Workspace::addExample()
{
    const auto text = readText(":/maps/map1.txt");
    m_placeholder = &add(mapOf(*games().first(), *text, {}, m_project.diskContext()));
}

void Workspace::watch(Page &page)
{
    EditorContext &context = page.context();
    const auto relabel = [this, &page] { label(page); };
    connect(&context.document(), &Document::changed, this, [this, &page](const Map &before) {
        if (before.path == page.map().path)
            return;
        m_project.setCurrentMap(this->page().map().path);
        label(page);
    });
    connect(&context.document().history(), &QUndoStack::cleanChanged, this, relabel);
    connect(&context.document().history(), &QUndoStack::indexChanged, this, &Workspace::stateChanged);
    connect(&context.analyzer(), &Analyzer::analysed, this, &Workspace::stateChanged);
    connect(&context.analyzer(), &Analyzer::solutionChanged, this, &Workspace::stateChanged);
    connect(&context.toolContext().selection(), &Selection::changed, this, &Workspace::stateChanged);
    connect(&context.toolContext(), &ToolContext::guidesChanged, this, &Workspace::stateChanged);
    connect(&context.toolbox(), &Toolbox::toolChanged, this, &Workspace::stateChanged);
    connect(&page, &Page::playingChanged, this, relabel);
    connect(&page.canvas(), &Canvas::exitActivated, this, [this, &page] {
        const std::optional<NextLevel> nextLevel = nextLevelOf(page.map());
        if (nextLevel && nextLevel->path)
            openFile(*nextLevel->path);
        else if (nextLevel)
            page.notify(Message::tr("The next map, “%1”, was not found.").arg(nextLevel->name).toString());
    });
    connect(&page, &Page::compareRequested, this, [this, &page] {
        const auto text = readText(page.map().path);
        if (!text)
            return page.notify(text.failure().message.toString());
        Page &theirs = add(mapOf(*page.map().game, *text));
        theirs.document().setWorkingTitle(tr("%1 (theirs)").arg(page.document().title()));
        theirs.notify(tr("This is a copy of “%1” as it is on the disk.").arg(page.document().title()));
        label(theirs);
    });
}

void Workspace::label(Page &page)
{
    const int index = indexOf(&page);
    setTabText(index, asLabel(page.document().title()) + (page.document().isModified() ? "*" : ""));
    setTabIcon(index, page.isPlaying() ? toolIcon("play") : QIcon());
    setTabToolTip(index,
                  !isOnDisk(page.map().path) ? QString() : asRichText(QDir::toNativeSeparators(page.map().path)));
    emit stateChanged();
}

void Workspace::offerRecovery()
{
    const QList<RecoveredFile> recoveredFiles = m_recovery.claimRecoveredFiles();
    QStringList names;
    for (const RecoveredFile &recovered : recoveredFiles)
        names.append(recovered.path.isEmpty() ? Document::tr("Untitled") : QDir::toNativeSeparators(recovered.path));
    const std::optional<int> answer = recoveredFiles.isEmpty()
        ? 1
        : ask(this, tr("Tilewright did not close properly, and this work was not saved:") + "\n\n" + names.join('\n'),
              {{tr("Recover")}, {tr("Discard"), QMessageBox::DestructiveRole}}, tr("Ask Next Time"));
    for (const RecoveredFile &recovered : answer == 0 ? recoveredFiles : QList<RecoveredFile>())
        restore(recovered);
    if (answer)
        m_recovery.discardClaimed();
}

/// The work becomes an edit on top of the file as it now is, so Undo shows the saved version.
void Workspace::restore(const RecoveredFile &recovered)
{
    Page *page = recovered.path.isEmpty() ? nullptr : pageFor(recovered.path);
    if (!page || page->document().isModified()) {
        const Result<Map> saved = page ? Message() : loadMap(*recovered.game, recovered.path, m_project.diskContext());
        const bool isUsable = saved && !saved->level.refusal;
        page = &add(isUsable ? *saved : mapOf(*recovered.game, recovered.text));
        if (!isUsable)
            page->document().history().resetClean();
    }
    page->document().replaceText(recovered.text, tr("Recover"));
    // If the file has changed since the crash, saving must not replace it unasked.
    page->context().file().assumeBase(recovered.baseDigest);
    setCurrentWidget(page);
}

void Workspace::endTyping() const
{
    QWidget *focus = window()->focusWidget();
    const auto *box = qobject_cast<QComboBox *>(focus);
    if (QLineEdit *field = box ? box->lineEdit() : qobject_cast<QLineEdit *>(focus))
        emit field->editingFinished();
}

bool Workspace::closePage(Page &page)
{
    endTyping();
    if (page.document().isModified())
        setCurrentWidget(&page);
    if (!Saving(*this, page).confirmClose())
        return false;
    if (count() == 1) {
        m_placeholder = nullptr;
        addExample();
    }
    removeTab(indexOf(&page));
    // It may be in the middle of the event that closes it.
    page.document().history().setClean();
    page.deleteLater();
    return true;
}

bool Workspace::confirmCloseAll()
{
    endTyping();
    return std::ranges::all_of(pages(), [this](Page *each) {
        if (each->document().isModified())
            setCurrentWidget(each);
        return Saving(*this, *each).confirmClose();
    });
}

} // namespace tw
