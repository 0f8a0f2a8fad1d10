#pragma once

#include "app/window/document_tabs.h"
#include "editor/commands/history_commands.h"
#include "editor/commands/opening.h"

namespace tw {

/// What the middle of the window shows, and so what the menus act on: the welcome page, the project's overview, or the
/// current document's tab.
class Workspace final : public QObject
{
    Q_OBJECT

public:
    enum class Screen { Welcome, Overview, Editor };

    explicit Workspace(const CommandContext &context);

    const CommandContext &commandContext() const { return m_context; }
    QWidget *window() const { return m_context.window; }
    DocumentManager &documents() const { return m_context.documents; }
    Project &project() const { return m_context.documents.project(); }
    DocumentTabs &tabs() const { return *m_tabs; }
    Opening &opening() const { return *m_opening; }
    HistoryCommands &history() const { return *m_history; }

    Screen screenShown() const { return m_screen; }
    /// The editor shows only while there is a current document.
    void showScreen(Screen screen);

    /// The current document's, even while another screen hides it. May be null.
    Page *page() const { return m_tabs->currentPage(); }
    /// Null unless the editor shows.
    Page *shownPage() const { return m_screen == Screen::Editor ? page() : nullptr; }
    bool isPlaying() const { return page() && page()->isPlaying(); }

    /// The overview's selection, which stands in for the current tab while the overview shows.
    void selectLevel(const QString &path);
    QString currentLevel() const;

    /// Opens currentLevel(), or else keeps the current document, and stays on the same screen. May be null.
    Document *openCurrentLevel();

    /// See Opening::open().
    void open(const QString &path) { m_opening->open(path); }
    /// Opens the level if the editor shows, and otherwise selects it.
    void goTo(const QString &level);
    Page &add(const Map &map);
    void reveal(const QString &path, const Place &place);

    /// The steps that Undo and Redo choose from.
    History::Scope historyScope() const;

signals:
    /// page() is another, or null.
    void pageChanged();
    /// Something changed that may enable or disable a command, or alter the status bar.
    void stateChanged();
    void screenChanged();

    /// The user has tried the exit of this map, which leads nowhere.
    void nextLevelWanted(tw::Document &document);

private:
    void watch(Page &page);
    void followPage();
    void showWritten(const FileChanges &changes);

    CommandContext m_context;
    DocumentTabs *m_tabs;
    Opening *m_opening;
    HistoryCommands *m_history;
    Screen m_screen = Screen::Welcome;
    QString m_selectedLevel;
};

} // namespace tw
