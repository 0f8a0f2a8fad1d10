#pragma once

#include <QtGlobal>

namespace tw {

/// SplitMix64. It fits in a game state, and gives the same numbers with every standard library.
class Random
{
public:
    constexpr explicit Random(quint64 seed = 0) : m_state(seed) {}

    constexpr quint64 next()
    {
        m_state += 0x9e3779b97f4a7c15;
        quint64 bits = m_state;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `count` - 1.
    constexpr int below(int count) { return int(next() % quint64(count)); }

private:
    quint64 m_state;
};

} // namespace tw
