#pragma once

#include "core/level/cell.h"

#include <array>
#include <unordered_map>

namespace tw {

/// A value for each tile, worked out once, and found quickly enough to be asked for at every cell of a large grid.
template <class Value>
class TileMemo
{
public:
    /// The reference stays good. `make(tile)` is called the first time only.
    template <class Maker>
    Value &at(Tile tile, const Maker &make)
    {
        Slot &slot = m_recent[tile % m_recent.size()];
        if (slot.tile != tile || !slot.value) [[unlikely]] {
            auto known = m_all.find(tile);
            if (known == m_all.end())
                known = m_all.emplace(tile, make(tile)).first;
            slot = {tile, &known->second};
        }
        return *slot.value;
    }

    const std::unordered_map<Tile, Value> &all() const { return m_all; }

private:
    struct Slot
    {
        Tile tile = 0;
        Value *value = nullptr;
    };

    std::array<Slot, 1024> m_recent{};
    std::unordered_map<Tile, Value> m_all;
};

} // namespace tw
