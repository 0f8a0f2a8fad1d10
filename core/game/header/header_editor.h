#pragma once

#include "core/game/map.h"
#include "core/level/edit.h"

namespace tw {

/// The cell that an entry of the header names by two of its keys, in the game's coordinates. Nothing unless both are
/// whole numbers that lie on the map or not far off it.
std::optional<Cell> anchorOf(const Map &map, const YamlNode &entry, QStringView xKey = u"x", QStringView yKey = u"y");

/// Collects changes to the entries of a header, in the spelling that the header uses. Entries that are anchored to
/// cells follow an edit through it, whichever game they belong to.
class HeaderEditor
{
public:
    using Fields = std::vector<std::pair<QString, YamlValue>>;

    /// The changed header will describe the map as `edit` leaves it. Both must outlive the editor.
    explicit HeaderEditor(const Map &map, const Edit *edit = nullptr);

    /// As the game counts that cell of the edited map.
    QPoint coordinatesOf(Cell cell) const;
    /// Its "x" and "y".
    Fields fieldsOf(Cell cell) const;

    void change(const YamlChange &change) { m_changes.append(change); }
    void set(const YamlNode &entry, QStringView key, const YamlValue &value);
    /// Sets those of the numbers that the entry does not have already.
    void update(const YamlNode &entry, const Fields &numbers);
    /// To a list at the top level, which is made if need be.
    void append(QStringView list, const Fields &fields);
    void remove(const YamlNode &entry) { m_removed.append(entry.path()); }

    /// Keeps an entry on its cell through the edit. One that `isOnItsTile` is removed with that tile; any other is the
    /// user's to correct, and stays as near its target as it was. Returns whether it stays.
    bool follow(const YamlNode &entry, std::optional<Cell> cell, bool isOnItsTile);

    /// The map's grid after the edit.
    const Grid &editedGrid();

    /// In an order that keeps each change's path true.
    QList<YamlChange> changes() const;

private:
    const Map &m_map;
    const Edit *m_edit;
    std::optional<Grid> m_editedGrid;
    QList<YamlChange> m_changes;
    QList<YamlChange> m_appended;
    QList<YamlPath> m_removed;
};

} // namespace tw
