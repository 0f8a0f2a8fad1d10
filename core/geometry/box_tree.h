#pragma once

#include "core/geometry/geometry.h"

#include <vector>

namespace tw {

/// Items that each have a `range`, kept so that those near a place are found without looking at the rest.
/// It groups neighbours in the list, which works well for items in reading order.
template <class Item>
class BoxTree
{
public:
    BoxTree() = default;

    explicit BoxTree(std::vector<Item> items) : m_items(std::move(items))
    {
        for (size_t count = m_items.size(); count > branching; count = m_levels.back().size()) {
            std::vector<Box> bounds;
            for (size_t index = 0; index < count; ++index) {
                const Box &box = boxAt(m_levels.size(), index);
                if (index % branching == 0)
                    bounds.push_back(box);
                bounds.back() = bounds.back().united(box);
            }
            m_levels.push_back(std::move(bounds));
        }
    }

    const std::vector<Item> &all() const { return m_items; }

    /// Calls `visit(item)`, in their order, for the items whose range overlaps `area`.
    template <class Visitor>
    void forEachNear(const Box &area, Visitor visit) const
    {
        if (!m_items.empty())
            visitGroup(m_levels.size(), 0, area, visit);
    }

private:
    static constexpr size_t branching = 8;

    /// Level 0 is the items themselves.
    const Box &boxAt(size_t level, size_t index) const
    {
        return level == 0 ? m_items[index].range : m_levels[level - 1][index];
    }

    template <class Visitor>
    void visitGroup(size_t level, size_t first, const Box &area, Visitor &visit) const
    {
        const size_t end = std::min(first + branching, level == 0 ? m_items.size() : m_levels[level - 1].size());
        for (size_t index = first; index < end; ++index) {
            if (!boxAt(level, index).overlaps(area))
                continue;
            if (level == 0)
                visit(m_items[index]);
            else
                visitGroup(level - 1, index * branching, area, visit);
        }
    }

    std::vector<Item> m_items;
    std::vector<std::vector<Box>> m_levels;
};

} // namespace tw
