#pragma once

#include "core/files/file_changes.h"
#include "core/project/link_spelling.h"

namespace tw {

/// New paths by old ones.
using Moves = QHash<QString, QString>;

enum class Side { Before, After };

/// One of the ways in which a project says which level follows which. Levels go by their old paths.
class LevelOrder
{
public:
    LevelOrder() = default;
    virtual ~LevelOrder() = default;
    Q_DISABLE_COPY_MOVE(LevelOrder)

    /// Whether it leads to another level, or another to it.
    virtual bool holds(const QString &level) const = 0;

    /// Whatever led to it now leads past it.
    virtual void takeOut(const QString &level) = 0;

    /// `level` has been taken out.
    virtual void insert(const QString &level, Side side, const QString &anchor) = 0;
    virtual void link(const QString &from, const QString &to) = 0;
};

/// Each level names its next one in its own header.
class HeaderLinks final : public LevelOrder
{
public:
    void add(const Map &level);
    bool holds(const QString &level) const override;
    void takeOut(const QString &level) override;
    void insert(const QString &level, Side side, const QString &anchor) override;
    void link(const QString &from, const QString &to) override { m_next[from] = {{}, to}; }

    /// The level's text with its link as it now should be.
    Result<Text> textOf(const Map &level, const Moves &moves) const;

private:
    /// From the level's own link, or else from that of the level nearest to it.
    LinkSpelling spellingFor(const QString &level) const;

    QHash<QString, NextLevel> m_next;
    QMap<QString, LinkSpelling> m_spellings;
};

/// One file lists the levels: a campaign, or "levels" in the project file.
class ListedOrder final : public LevelOrder
{
public:
    /// `sideFiles` is null for a project file. The file need not exist yet.
    ListedOrder(QString file, const SideFiles *sideFiles, QStringList levels)
        : m_file(std::move(file)), m_sideFiles(sideFiles), m_original(levels), m_levels(std::move(levels))
    {
    }

    bool holds(const QString &level) const override { return m_levels.contains(level); }
    void takeOut(const QString &level) override { m_levels.removeAll(level); }
    void insert(const QString &level, Side side, const QString &anchor) override;
    void link(const QString &from, const QString &to) override;

    /// None if the list stays as it is.
    Result<FileChanges> changes(const Moves &moves, const FileSystem &files) const;

private:
    Result<Text> campaignWith(const Text &text, const QStringList &paths) const;
    Result<Text> projectFileWith(const Text &text, const QStringList &paths) const;

    QString m_file;
    const SideFiles *m_sideFiles;
    QStringList m_original;
    QStringList m_levels;
};

} // namespace tw
