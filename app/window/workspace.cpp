#include "app/window/workspace.h"

#include "core/files/paths.h"
#include "core/project/folder.h"
#include "editor/commands/saving.h"

#include <QTabBar>

namespace tw {

Workspace::Workspace(const CommandContext &context)
    : QObject(context.window), m_context(context), m_tabs(new DocumentTabs(context.documents, context.window)),
      m_opening(new Opening(context)), m_history(new HistoryCommands(context))
{
    connect(m_tabs, &DocumentTabs::pageAdded, this, &Workspace::watch);
    connect(m_tabs, &DocumentTabs::pageChanged, this, &Workspace::followPage);
    connect(m_tabs, &DocumentTabs::closeRequested, this,
            [this](Document &document) { closeDocument(m_context, document); });
    connect(m_opening, &Opening::mapOpened, this, [this] { showScreen(Screen::Editor); });
    connect(m_opening, &Opening::folderOpened, this, [this](const QString &, bool hasSeveralLevels) {
        showScreen(hasSeveralLevels ? Screen::Overview : Screen::Editor);
        selectLevel({});
    });
    connect(m_history, &HistoryCommands::openRequested, this, &Workspace::open);
    connect(&documents().history(), &History::written, this, &Workspace::showWritten);
    connect(&documents().history(), &History::changed, this, &Workspace::stateChanged);
    connect(&project(), &Project::levelsChanged, this, &Workspace::stateChanged);
}

void Workspace::showScreen(Screen screen)
{
    if (screen == m_screen || (screen == Screen::Editor && !page()))
        return;
    if (Page *left = shownPage()) {
        left->stopPlaying();
        m_selectedLevel = left->map().path;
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
    if (const Page *shown = shownPage())
        return shown->map().path;
    return m_screen == Screen::Overview ? m_selectedLevel : QString();
}

Document *Workspace::openCurrentLevel()
{
    if (m_screen == Screen::Overview && FileSystem().has(m_selectedLevel))
        return m_opening->openFile(m_selectedLevel);
    return documents().current();
}

void Workspace::goTo(const QString &level)
{
    if (m_screen == Screen::Editor)
        open(level);
    else
        selectLevel(level);
}

Page &Workspace::add(const Map &map)
{
    documents().add(map);
    showScreen(Screen::Editor);
    return *page();
}

void Workspace::reveal(const QString &path, const Place &place)
{
    if (!m_opening->openFile(path))
        return;
    showScreen(Screen::Editor);
    emit page()->context().revealRequested(place);
}

History::Scope Workspace::historyScope() const
{
    if (m_screen == Screen::Welcome)
        return {};
    return documents().scopeOf(m_screen == Screen::Editor ? documents().current() : nullptr);
}

void Workspace::watch(Page &page)
{
    EditorContext &context = page.context();
    connect(&page.document(), &Document::titleChanged, this, &Workspace::stateChanged, Qt::UniqueConnection);
    connect(&page.document().file(), &DiskFile::modifiedChanged, this, &Workspace::stateChanged, Qt::UniqueConnection);
    connect(&context.analyzer(), &Analyzer::analysed, this, &Workspace::stateChanged);
    connect(&context.analyzer(), &Analyzer::solutionChanged, this, &Workspace::stateChanged);
    connect(&context.toolContext().selection(), &Selection::changed, this, &Workspace::stateChanged);
    connect(&context.toolContext(), &ToolContext::guidesChanged, this, &Workspace::stateChanged);
    connect(&context.toolbox(), &Toolbox::toolChanged, this, &Workspace::stateChanged);
    connect(&page, &Page::playingChanged, this, &Workspace::stateChanged);
    connect(&page, &Page::playedLevelChanged, this, &Workspace::stateChanged);
    connect(&page, &Page::compareRequested, this, [this, &page] { m_opening->openTheirs(page.document()); });
    connect(&page.canvas(), &Canvas::exitActivated, this, [this, &page] {
        const std::optional<NextLevel> nextLevel = nextLevelOf(page.map());
        if (nextLevel && nextLevel->path)
            m_opening->openFile(*nextLevel->path);
        else
            emit nextLevelWanted(page.document());
    });
    connect(&page, &Page::levelReached, this, [this](const Run &run) {
        if (Page *reached = m_tabs->pageOf(m_opening->openFile(run.map().path)))
            reached->inheritRun(run);
        emit stateChanged();
    });
}

void Workspace::followPage()
{
    if (!page() && m_screen == Screen::Editor)
        showScreen(project().hasOpenedFolder() ? Screen::Overview : Screen::Welcome);
    emit pageChanged();
    emit stateChanged();
    if (shownPage() && !m_tabs->tabBar()->hasFocus())
        shownPage()->setFocus();
}

/// Goes to the level that a step has made or moved. After one that took the last tab, Undo must stay within reach.
void Workspace::showWritten(const FileChanges &changes)
{
    if (m_screen == Screen::Welcome && !page() && std::ranges::any_of(changes, &FileChange::deletes))
        showScreen(Screen::Overview);
    const auto arrival = std::ranges::find_if(changes, [](const FileChange &change) {
        return (change.creates() || change.moves()) && openLevel(change.to, {});
    });
    if (arrival != changes.end() && (arrival->creates() || m_screen != Screen::Editor))
        goTo(arrival->to);
}

} // namespace tw
