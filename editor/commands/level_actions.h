#pragma once

#include "core/project/order/level_list_edit.h"
#include "core/project/order/level_planner.h"
#include "editor/commands/history_commands.h"
#include "editor/project/level_gestures.h"

#include <QRegion>

namespace tw {

/// The conversations by which the user adds, renames, reorders and deletes a project's levels.
class LevelActions final : public QObject
{
    Q_OBJECT

public:
    LevelActions(const CommandContext &context, HistoryCommands &history);

    /// With an empty `level`, the new one is not linked.
    void addAfter(const QString &level);
    void duplicate(const QString &level);
    void rename(const QString &level);
    void moveToFolder(const QString &level);
    void remove(const QString &level);
    void unlink(const QString &level);
    void setExcluded(const QStringList &levels, bool areExcluded);
    void drop(const LevelDrop &drop);

    /// The level on that side of it in its chain. Empty if there is none.
    QString neighbourOf(const QString &level, Side side) const;

    /// For a map whose exit leads nowhere.
    void offerNextLevel(Document &document);

    void editCampaign(Document &document);

    /// Asks what to replace in the document or its project, starting from `tile`. With no selection, not even an empty
    /// one, the document is not on the screen.
    void replaceTile(Document &document, const std::optional<QRegion> &selection, std::optional<Tile> tile);

signals:
    /// A level in a program has been made at this address, or moved there.
    void levelArrived(const QString &level);

private:
    using Plan = std::function<Result<FileChanges>(LevelPlanner &)>;

    using ListPlan = std::function<Result<LevelListEdit::Plan>(const LevelListEdit &)>;

    /// For a level that is in a program.
    void editList(const QString &name, const QString &level, const ListPlan &plan);
    void perform(const QString &name, const Plan &plan);
    void createMissing(const Map &map, const NextLevel &next);

    /// Asks for a name for a level beside `suggested`. `own` is a path that may be taken already.
    std::optional<QString> askPath(const QString &title, const QString &acceptLabel, const QString &suggested,
                                   const QString &own = {}, QSize *size = nullptr);

    CommandContext m_context;
    HistoryCommands &m_history;
};

} // namespace tw
