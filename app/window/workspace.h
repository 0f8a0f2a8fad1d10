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
    Workspace(Overrides overrides, const QString &recoveryFolder, QWidget *parent = nullptr);
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    Page &page() const { return *static_cast<Page *>(currentWidget()); }
    QList<Page *> pages() const;
    /// Null if that file is not open.
    Page *pageFor(const QString &path) const;
    /// Where a file dialog about this map should start: beside it, or else beside another open one.
    QString suggestedPath(const Map &map, const QString &suffix) const;
    Project &project() { return m_project; }

    /// Opens a map, a folder, a campaign or a file to import, or says why it cannot.
    void open(const QString &path);
    Page &add(const Map &map);
    void showExampleIfEmpty();
    /// Offers the work that a crashed editor left.
    void offerRecovery();

    /// Makes a field that is being typed in hand its value to the map. It keeps the focus.
    void endTyping() const;
    /// Each asks about unsaved changes first, and returns false if the user cancels.
    bool closePage(Page &page);
    bool confirmCloseAll();

signals:
    void pageAdded(tw::Page &page);
    void pageChanged();
    /// Something changed that may enable or disable a command, or alter the status bar.
    void stateChanged();
    void fileUsed(const QString &path);
    void folderOpened(const QString &folder);

private:
    void openFolder(const QString &folder);
    void openFile(const QString &path);
    void refuse(const QString &reason);
    void addExample();
    void watch(Page &page);
    void label(Page &page);
    void restore(const RecoveredFile &recovered);

    Project m_project;
    Recovery m_recovery;
    QPointer<Page> m_placeholder; ///< the untouched example, which gives way to the first real map
};

} // namespace tw
