#include "core/games/platformer/solver/agenda.h"

namespace tw::platformer {

auto Agenda::order() const
{
    constexpr qint64 pressure = 4;
    return [extra = m_isPressingOn ? pressure : 0](const Plan &a, const Plan &b) {
        return std::pair(b.rank + extra * b.distance, a.node) < std::pair(a.rank + extra * a.distance, b.node);
    };
}

Plan Agenda::take()
{
    std::ranges::pop_heap(m_heap, order());
    const Plan plan = m_heap.back();
    m_heap.pop_back();
    return plan;
}

void Agenda::add(const Plan &plan)
{
    m_heap.push_back(plan);
    std::ranges::push_heap(m_heap, order());
}

void Agenda::noteNode(int distance)
{
    m_fruitlessNodes = distance < m_nearest ? 0 : m_fruitlessNodes + 1;
    m_nearest = std::min(m_nearest, distance);
    if (!m_mayPressOn || m_fruitlessNodes < m_patience)
        return;
    m_fruitlessNodes = 0;
    m_patience += m_patience / 4;
    m_isPressingOn = !m_isPressingOn;
    std::ranges::make_heap(m_heap, order());
}

} // namespace tw::platformer
