#include "app/window/workspace.h"

#include "app/window/saving.h"
#include "core/catalog.h"
#include "core/conversion.h"
#include "core/files/paths.h"
#include "core/project/folder.h"
#include "editor/dialogs/question.h"
#include "editor/render/icons.h"
#include "editor/widgets/fields.h"

#include <QApplication>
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
    tabBar()->setExpanding(false);
    tabBar()->setAccessibleName(tr("Open maps"));
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { closePage(*pages()[index]); });
    connect(this, &QTabWidget::currentChanged, this, [this] {
        m_project.setCurrentMap(page().map());
        emit pageChanged();
        emit stateChanged();
        if (!tabBar()->hasFocus() && m_screen == Screen::Editor)
            page().setFocus();
    });
    connect(&m_project, &Project::levelsChanged, this, [this] {
        if (count() > 0)
            emit stateChanged();
    });
    // Queued, since a page may be in the middle of the change that replaces it.
    connect(&m_project, &Project::diskChanged, this, &Workspace::followProjectsGame, Qt::QueuedConnection);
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
    QDir folder = QDir::current();
    if (isOnDisk(map.path))
        folder = QFileInfo(map.path).absoluteDir();
    else if (!map.context.overrides.untitledFolder.isEmpty())
        folder = QDir(map.context.overrides.untitledFolder);
    else if (isOnDisk(m_project.usualFolder()))
        folder = QDir(m_project.usualFolder());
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
    else if (openFile(QDir::cleanPath(file.absoluteFilePath())))
        showScreen(Screen::Editor);
}

void Workspace::reveal(const QString &path, const Place &place)
{
    if (!openFile(path))
        return;
    showScreen(Screen::Editor);
    emit page().context().revealRequested(place);
}

void Workspace::showScreen(Screen screen)
{
    if (screen == m_screen)
        return;
    if (m_screen == Screen::Editor && count() > 0) {
        page().stopPlaying();
        m_selectedLevel = page().map().path;
    }
    m_screen = screen;
    emit screenChanged();
    emit stateChanged();
}

void Workspace::selectLevel(const QString &path)
{
    m_selectedLevel = path;
    emit stateChanged();
}

QString Workspace::currentLevel() const
{
    if (m_screen == Screen::Editor)
        return page().map().path;
    return m_screen == Screen::Overview ? m_selectedLevel : QString();
}

Page &Workspace::currentLevelPage()
{
    if (m_screen == Screen::Overview && QFileInfo::exists(m_selectedLevel))
        openFile(m_selectedLevel);
    return page();
}

void Workspace::openFolder(const QString &folder)
{
    // The first level that is no test's, and whether there is another.
    QList<Map> levels;
    std::optional<Map> setAside;
    const FolderListing listing = FolderListing::ofPossibleLevels(folder);
    const LoadContext context = m_project.diskContext().withCache();
    for (const QString &path : listing.files) {
        const std::optional<Map> map = levels.size() < 2 ? openLevel(path, context) : std::nullopt;
        if (map && !map->level.refusal && !isSetAside(*map, folder))
            levels.append(*map);
        else if (map && !map->level.refusal && !setAside)
            setAside = map;
    }
    if (const std::optional<Map> map = levels.isEmpty() ? setAside : levels.first()) {
        const SideFiles *sideFiles = map->game->sideFiles;
        const QString first = sideFiles ? sideFiles->campaignIn(QFileInfo(map->path).path(), {}).value(0) : map->path;
        m_project.openFolder(folder);
        openFile(QFileInfo(first).isFile() ? first : map->path);
        showScreen(levels.size() == 1 ? Screen::Editor : Screen::Overview);
        selectLevel({});
        emit folderOpened(folder);
        return;
    }
    for (const QString &path : listing.files) {
        if (const Result<Map> map = mayBeMap(path, {}) ? openMap(path, m_project.diskContext()) : Message();
            map && mayBeOwnGrid(*map)) {
            showWelcomeIfEmpty();
            emit unknownGridFound(path, folder);
            return;
        }
    }
    if (listing.isCutShort)
        return refuse(describeTooManyFiles(folder).then(Message::tr("No map was found among those.")).toString());
    refuse(Message::tr("There is no map in the folder %1.").arg(QDir::toNativeSeparators(folder)).toString());
}

bool Workspace::openFile(const QString &path)
{
    if (Page *open = pageFor(path)) {
        setCurrentWidget(open);
        return true;
    }
    const Result<Converted> opened = importMap(path, m_project.diskContext());
    if (opened && mayBeOwnGrid(opened->map)) {
        showWelcomeIfEmpty();
        emit unknownGridFound(path, m_project.rootFor(path));
        return false;
    }
    if (!opened || opened->map.level.refusal) {
        const Message why = opened ? opened->map.level.refusal->message : opened.failure();
        refuse(tr("“%1” cannot be opened.").arg(QFileInfo(path).fileName()) + "\n\n" + why.toString());
        return false;
    }
    // What comes back from Tiled to a place outside any project most likely belongs to the open one.
    const bool isStray = isImported(path) && opened->map.settings.path.isEmpty() && isOnDisk(m_project.folder());
    Page &added =
        addPage(isStray ? opened->map.relocated({}, m_project.untitledContext(m_project.usualFolder())) : opened->map);
    if (isImported(path)) {
        added.document().history().resetClean();
        Message notes = Message::tr("Imported as a new map.");
        for (const Message &note : opened->notes)
            notes = notes.then(note);
        added.notify(notes.toString());
    }
    if (!isExample(path))
        emit fileUsed(path);
    return true;
}

void Workspace::refuse(const QString &reason)
{
    // The message runs an event loop, in which the window must have a map.
    showWelcomeIfEmpty();
    tell(this, reason);
}

Page &Workspace::add(const Map &map)
{
    Page &added = addPage(map);
    showScreen(Screen::Editor);
    return added;
}

Page &Workspace::addPage(const Map &map)
{
    auto *added = new Page(map, m_project, this);
    added->document().setWorkingTitle(freeWorkingTitle());
    watch(*added);
    emit pageAdded(*added);
    m_recovery.protect(added->document(), added->context().file());
    setCurrentIndex(addTab(added, QString()));
    labelTabs();
    if (Page *placeholder = std::exchange(m_placeholder, nullptr);
        placeholder && placeholder->document().history().count() == 0 && placeholder->map().path.isEmpty())
        discardPage(*placeholder);
    return *added;
}

QString Workspace::freeWorkingTitle() const
{
    QStringList taken;
    for (Page *each : pages()) {
        if (each != m_placeholder)
            taken.append(each->document().title());
    }
    QString title = Document::tr("Untitled");
    for (int number = 2; taken.contains(title); ++number)
        title = tr("Untitled %1").arg(number);
    return title;
}

void Workspace::keyPressEvent(QKeyEvent *event)
{
    // Ctrl+Tab would end a drag wherever the pointer happens to be.
    if (!page().context().toolbox().isInGesture())
        QTabWidget::keyPressEvent(event);
}

void Workspace::showWelcomeIfEmpty()
{
    if (count() > 0)
        return;
    addExample();
    showScreen(Screen::Welcome);
}

/// A page is of one game for life. When the project names another, a new page takes over its text and history.
void Workspace::followProjectsGame()
{
    for (Page *old : QApplication::activeModalWidget() ? QList<Page *>() : pages()) {
        const Map before = old->map();
        const Game *named = isOnDisk(before.path) ? gameOfProject(before.path, m_project.diskContext()) : nullptr;
        const bool mayDiffer = named ? named != before.game : old->hasProjectsGame();
        const Result<Map> now = mayDiffer ? openMap(before.path, m_project.diskContext()) : Message();
        if (!now || now->game == before.game || now->level.refusal)
            continue;
        QWidget *current = currentWidget();
        Page &fresh = addPage(*now);
        tabBar()->moveTab(indexOf(&fresh), indexOf(old));
        fresh.document().restore(old->document().snapshot());
        fresh.context().file().assumeBase(old->context().file().baseDigest());
        setCurrentWidget(current == old ? &fresh : current);
        discardPage(*old);
    }
}

void Workspace::addExample()
{
    const auto text = readText(":/maps/map1.txt");
    m_placeholder = &addPage(mapOf(*games().first(), *text, {}, m_project.diskContext()));
}

void Workspace::watch(Page &page)
{
    EditorContext &context = page.context();
    connect(&context.document(), &Document::changed, this, [this, &page](const Map &before) {
        if (before.path == page.map().path)
            return;
        m_project.setCurrentMap(this->page().map());
        labelTabs();
    });
    connect(&context.document().history(), &QUndoStack::cleanChanged, this, &Workspace::labelTabs);
    connect(&context.document().history(), &QUndoStack::indexChanged, this, &Workspace::stateChanged);
    connect(&context.analyzer(), &Analyzer::analysed, this, &Workspace::stateChanged);
    connect(&context.analyzer(), &Analyzer::solutionChanged, this, &Workspace::stateChanged);
    connect(&context.toolContext().selection(), &Selection::changed, this, &Workspace::stateChanged);
    connect(&context.toolContext(), &ToolContext::guidesChanged, this, &Workspace::stateChanged);
    connect(&context.toolbox(), &Toolbox::toolChanged, this, &Workspace::stateChanged);
    connect(&page, &Page::playingChanged, this, &Workspace::labelTabs);
    connect(&page, &Page::playedLevelChanged, this, &Workspace::stateChanged);
    connect(&page.canvas(), &Canvas::exitActivated, this, [this, &page] {
        const std::optional<NextLevel> nextLevel = nextLevelOf(page.map());
        if (nextLevel && nextLevel->path)
            openFile(*nextLevel->path);
        else
            emit nextLevelWanted();
    });
    connect(&page, &Page::levelReached, this, [this](const Run &run) {
        open(run.map().path);
        if (Page *reached = pageFor(run.map().path))
            reached->inheritRun(run);
        emit stateChanged();
    });
    connect(&page, &Page::compareRequested, this, [this, &page] {
        const auto text = readText(page.map().path);
        if (!text)
            return page.notify(text.failure().message.toString());
        Page &theirs =
            add(mapOf(*page.map().game, *text, {}, m_project.untitledContext(QFileInfo(page.map().path).path())));
        theirs.document().setWorkingTitle(tr("%1 (theirs)").arg(page.document().title()));
        theirs.notify(tr("This is a copy of “%1” as it is on the disk.").arg(page.document().title()));
        labelTabs();
    });
}

void Workspace::labelTabs()
{
    const QList<Page *> all = pages();
    const auto titleOf = [](Page *each) { return each->document().title(); };
    for (Page *each : all) {
        const int index = indexOf(each);
        const QString path = each->map().path;
        QString title = titleOf(each);
        if (isOnDisk(path) && std::ranges::count(all, title, titleOf) > 1)
            title.prepend(QFileInfo(path).dir().dirName() + QDir::separator());
        setTabText(index, asLabel(title) + (each->document().isModified() ? "*" : ""));
        setTabIcon(index, each->isPlaying() ? toolIcon("play") : QIcon());
        setTabToolTip(index, isOnDisk(path) ? asRichText(QDir::toNativeSeparators(path)) : QString());
    }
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
        const QString folder = recovered.path.isEmpty() ? recovered.folder : QFileInfo(recovered.path).path();
        page = &add(isUsable ? *saved : mapOf(*recovered.game, recovered.text, {}, m_project.untitledContext(folder)));
        if (!isUsable)
            page->document().history().resetClean();
    }
    page->document().replaceText(recovered.text, tr("Recover"));
    // If the file has changed since the crash, saving must not replace it unasked.
    page->context().file().assumeBase(recovered.baseDigest);
    setCurrentWidget(page);
    showScreen(Screen::Editor);
}

void Workspace::endTyping() const
{
    if (QLineEdit *field = lineEditOf(window()->focusWidget()))
        emit field->editingFinished();
}

bool Workspace::closePage(Page &page)
{
    endTyping();
    if (page.document().isModified())
        setCurrentWidget(&page);
    if (!Saving(*this, page).confirmClose())
        return false;
    discardPage(page);
    return true;
}

void Workspace::discardPage(Page &page)
{
    if (count() == 1) {
        m_placeholder = nullptr;
        if (m_screen == Screen::Editor)
            showScreen(m_project.hasOpenedFolder() ? Screen::Overview : Screen::Welcome);
        addExample();
    }
    removeTab(indexOf(&page));
    // It may be in the middle of the event that closes it.
    page.document().history().setClean();
    page.deleteLater();
    labelTabs();
}

bool Workspace::saveAll()
{
    endTyping();
    return std::ranges::all_of(pages(), [this](Page *each) {
        if (each->document().isModified() && !isOnDisk(each->map().path))
            setCurrentWidget(each);
        return !each->document().isModified() || Saving(*this, *each).save();
    });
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
