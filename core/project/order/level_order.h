#pragma once

#include "core/files/file_changes.h"
#include "core/project/order/link_spelling.h"
#include "core/text/yaml_list.h"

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
    /// A level that is set aside, as a test's is, is no model for the spelling of links.
    void add(const Map &level, bool isSetAside);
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
    QMap<QString, LinkSpelling> m_setAsideSpellings;
};

/// One file lists the levels: a campaign, or "levels" in the project file.
class ListedOrder final : public LevelOrder
{
public:
    /// `sideFiles` is null for a project file. The file need not exist yet.
    ListedOrder(QString file, const SideFiles *sideFiles, const QStringList &levels);

    bool holds(const QString &level) const override { return indexOf(level) >= 0; }
    void takeOut(const QString &level) override;
    void insert(const QString &level, Side side, const QString &anchor) override;
    void link(const QString &from, const QString &to) override;

    /// None if the list stays as it is.
    Result<FileChanges> changes(const Moves &moves, const FileSystem &files) const;

private:
    qsizetype indexOf(const QString &level) const;
    Result<Text> campaignWith(const Text &text, const QList<YamlListItem> &levels) const;
    Result<Text> projectFileWith(const Text &text, QList<YamlListItem> levels) const;

    QString m_file;
    const SideFiles *m_sideFiles;
    QStringList m_original;
    QList<YamlListItem> m_levels; ///< by their paths
};

} // namespace tw
