#pragma once

#include "core/project/order/level_order.h"

#include <map>

namespace tw {

/// Works out what one action on a project's levels does to its files, links included. It writes nothing.
/// Make one for each action.
class LevelPlanner
{
public:
    /// Reads every level in and below `folder`, which is also where a new project file would go. If a repository holds
    /// the folder, it reads all of that, since any level there may lead here.
    LevelPlanner(QString folder, LoadContext context);

    /// An empty level that `after` leads to. If `after` is empty, a level that is not linked.
    Result<FileChanges> add(MapType type, const QString &path, const QString &after, std::optional<QSize> size = {});
    Result<FileChanges> duplicate(const QString &level, const QString &path);

    /// Also renames.
    Result<FileChanges> move(const QString &level, const QString &path);
    Result<FileChanges> remove(const QString &level);
    Result<FileChanges> reorder(const QString &level, Side side, const QString &anchor);
    Result<FileChanges> link(const QString &from, const QString &to);
    Result<FileChanges> unlink(const QString &level);

    /// The folder in which it looks for links: the project's, or its repository.
    const QString &root() const { return m_root; }

private:
    /// Why these cannot be worked on together, if they cannot.
    std::optional<Message> refusal(const QStringList &levels) const;
    std::optional<Message> refusalToMove(const QString &level, const QString &path) const;
    std::optional<Message> refusalToLeave(const QString &level) const;
    ListedOrder &listOf(const Map &level);
    LevelOrder &orderOf(const QString &level);
    void takeOut(const QString &level);
    void create(const Map &level);
    Result<FileChanges> changes() const;
    Result<FileChanges> listChanges() const;

    QString m_folder;
    LoadContext m_context;
    QString m_root;                   ///< the folder, or its repository
    std::optional<Message> m_failure; ///< to read the levels
    QMap<QString, Map> m_levels;
    HeaderLinks m_links;
    std::map<QString, ListedOrder> m_lists; ///< by file
    Moves m_moves;
    QString m_created;
    QString m_removed;
};

} // namespace tw
