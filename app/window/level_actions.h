#pragma once

#include "app/window/project_history.h"
#include "core/project/level_planner.h"
#include "editor/project/level_gestures.h"

namespace tw {

/// The conversations by which the user adds, renames, reorders and deletes a project's levels.
class LevelActions final : public QObject
{
    Q_OBJECT

public:
    LevelActions(Workspace &workspace, ProjectHistory &history);

    /// With an empty `level`, the new one is not linked.
    void addAfter(const QString &level);
    void duplicate(const QString &level);
    void rename(const QString &level);
    void moveToFolder(const QString &level);
    void remove(const QString &level);
    void unlink(const QString &level);
    void drop(const LevelDrop &drop);

    /// The level on that side of it in its chain. Empty if there is none.
    QString neighbourOf(const QString &level, Side side) const;

    /// Asks what to replace in the current map or its project, starting from `tile`.
    void replaceTile(std::optional<Tile> tile);

private:
    using Plan = std::function<Result<FileChanges>(LevelPlanner &)>;

    void perform(const QString &name, const Plan &plan);
    bool saveChangedLinks();
    void offerNextLevel();
    void createMissing(const QString &level, const NextLevel &next);

    /// Asks for a name for a level beside `suggested`. `own` is a path that may be taken already.
    std::optional<QString> askPath(const QString &title, const QString &acceptLabel, const QString &suggested,
                                   const QString &own = {});

    Workspace &m_workspace;
    ProjectHistory &m_history;
};

} // namespace tw
