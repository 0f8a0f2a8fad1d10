#pragma once

#include <QVarLengthArray>

#include <algorithm>

namespace tw {

/// Whole numbers from `first` to `last`, both included.
struct Interval
{
    int first = 0;
    int last = -1;

    constexpr bool isEmpty() const { return last < first; }
    constexpr Interval operator&(Interval other) const
    {
        return {std::max(first, other.first), std::min(last, other.last)};
    }
};

/// A set of whole numbers, as intervals that are in order and apart.
class IntervalSet
{
public:
    using Intervals = QVarLengthArray<Interval, 2>;

    const Intervals &intervals() const { return m_intervals; }
    bool isEmpty() const { return m_intervals.isEmpty(); }

    bool intersects(Interval other) const
    {
        const auto next = firstReaching(other.first);
        return next != m_intervals.end() && next->first <= other.last;
    }

    void insert(Interval added)
    {
        const auto from = firstReaching(added.first - 1);
        auto to = from;
        for (; to != m_intervals.end() && to->first <= added.last + 1; ++to)
            added = {std::min(added.first, to->first), std::max(added.last, to->last)};
        if (from == to)
            m_intervals.insert(from, added);
        else
            *(m_intervals.erase(from + 1, to) - 1) = added;
    }

    /// The parts of `wanted` that are not in this set.
    Intervals missingFrom(Interval wanted) const
    {
        Intervals missing;
        for (auto next = firstReaching(wanted.first); next != m_intervals.end() && next->first <= wanted.last; ++next) {
            if (next->first > wanted.first)
                missing.append({wanted.first, next->first - 1});
            wanted.first = next->last + 1;
        }
        if (!wanted.isEmpty())
            missing.append(wanted);
        return missing;
    }

private:
    Intervals::const_iterator firstReaching(int number) const
    {
        return std::ranges::lower_bound(m_intervals, number, {}, &Interval::last);
    }

    Intervals m_intervals;
};

} // namespace tw
