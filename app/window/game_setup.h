#pragma once

#include "app/window/project_history.h"
#include "core/project/draft.h"
#include "editor/settings/settings_document.h"
#include "editor/settings/settings_window.h"

namespace tw {

/// Leads the user to a project file that fits their game: the draft, Game Settings, and the notices that offer a
/// change to it.
class GameSetup final : public QObject
{
    Q_OBJECT

public:
    GameSetup(Workspace &workspace, ProjectHistory &history);
    ~GameSetup() override;
    Q_DISABLE_COPY_MOVE(GameSetup)

    /// Each is about the current map's project.
    void showSettings();
    void editTile(std::optional<Tile> tile);
    void draftSettings();
    void ignoreCode(const QString &code);
    void confirmPhysics();

    /// Sets one key of the project file, or tells the user that it could not.
    bool change(const QString &key, const YamlValue &value, const QString &name);
    /// The same, as a step that Undo in the main window takes back.
    void changeUndoably(const QString &key, const YamlValue &value, const QString &name);

private:
    void watch(Page &page);
    void offerDraft(const QString &folder);
    bool review(const ProjectDraft &draft, const QString &folder);
    void offerOwnGrid(const QString &path, QString folder);
    void offerToNameObjects(Page &page, const QStringList &lists, const Map &base, const Edit &edit);
    void mentionArcade(Page &page);
    void findArcade();

    /// Null if the map has no folder and the user will not save it.
    SettingsDocument *documentFor(Page &page);
    SettingsWindow *window();

    Workspace &m_workspace;
    ProjectHistory &m_history;
    std::unique_ptr<SettingsDocument> m_document;
    QPointer<SettingsWindow> m_window;
};

} // namespace tw
