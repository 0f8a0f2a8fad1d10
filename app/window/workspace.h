#pragma once

#include "app/window/page.h"
#include "editor/document/recovery.h"

#include <QPointer>
#include <QTabWidget>

namespace tw {

/// The open maps, a tab each. Once one has been opened, there is always at least one.
class Workspace final : public QTabWidget
{
    Q_OBJECT

public:
    /// What the middle of the window shows. The tabs are there in any case.
    enum class Screen { Welcome, Overview, Editor };

    Workspace(Overrides overrides, const QString &recoveryFolder, QWidget *parent = nullptr);
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    Page &page() const { return *static_cast<Page *>(currentWidget()); }
    QList<Page *> pages() const;
    Screen screenShown() const { return m_screen; }
    void showScreen(Screen screen);

    /// The overview's selection, which stands in for the current tab while the overview shows.
    void selectLevel(const QString &path);
    QString currentLevel() const;

    /// Opens the tab of currentLevel(), and stays on the same screen.
    Page &currentLevelPage();

    /// Null if that file is not open.
    Page *pageFor(const QString &path) const;
    /// Where a file dialog about this map should start: beside it, or else beside another open one.
    QString suggestedPath(const Map &map, const QString &suffix) const;
    Project &project() { return m_project; }

    /// Opens a map, a folder, a campaign or a file to import, or says why it cannot.
    void open(const QString &path);
    Page &add(const Map &map);
    void reveal(const QString &path, const Place &place);
    void showWelcomeIfEmpty();
    /// Offers the work that a crashed editor left.
    void offerRecovery();

    /// Makes a field that is being typed in hand its value to the map. It keeps the focus.
    void endTyping() const;
    /// Each asks about unsaved changes first, and returns false if the user cancels.
    bool closePage(Page &page);
    bool confirmCloseAll();
    bool saveAll();

    /// Closes it unasked.
    void discardPage(Page &page);

signals:
    void pageAdded(tw::Page &page);
    void pageChanged();
    /// Something changed that may enable or disable a command, or alter the status bar.
    void stateChanged();
    void fileUsed(const QString &path);
    void folderOpened(const QString &folder);
    void screenChanged();

    /// The user has tried to open a file that is no map, but may be a grid of the user's own. A project file
    /// for it would belong in `folder`.
    void unknownGridFound(const QString &path, const QString &folder);

    /// The user has tried the current map's exit, which leads nowhere.
    void nextLevelWanted();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString freeWorkingTitle() const;
    void openFolder(const QString &folder);
    /// Returns whether it is now the current tab.
    bool openFile(const QString &path);
    Page &addPage(const Map &map);
    void refuse(const QString &reason);
    void addExample();
    void followProjectsGame();
    void watch(Page &page);
    /// Files of the same name are told apart by their folders.
    void labelTabs();
    void restore(const RecoveredFile &recovered);

    Project m_project;
    Recovery m_recovery;
    Screen m_screen = Screen::Editor;
    QString m_selectedLevel;
    QPointer<Page> m_placeholder; ///< the untouched example, which gives way to the first real map
};

} // namespace tw
