#pragma once

#include "core/game/play/random.h"

#include <QBitArray>

#include <cstring>
#include <vector>

namespace tw {

/// A 128-bit digest of a state. Two of a search's states share one less than once in 10^24 searches, so
/// a proof may rest on it.
struct Fingerprint
{
    quint64 low = 0;
    quint64 high = 1;

    template <class... Values>
    constexpr Fingerprint &add(Values... values)
    {
        ((low = Random(low ^ quint64(values)).next(), high = Random(high + quint64(values)).next()), ...);
        return *this;
    }

    /// Qt 6.4's qHash() of a bit array keeps only a few of its bits.
    Fingerprint &addBits(const QBitArray &bits)
    {
        const auto bytes = size_t(bits.size() + 7) / 8;
        for (size_t first = 0; first < bytes; first += sizeof(quint64)) {
            quint64 word = 0;
            std::memcpy(&word, bits.bits() + first, std::min(sizeof word, bytes - first));
            add(word);
        }
        return *this;
    }

    friend constexpr bool operator==(Fingerprint, Fingerprint) = default;
};

/// The states that a search has seen, at 32 to 64 bytes each.
class StateSet
{
public:
    /// Returns whether it is new.
    bool insert(Fingerprint state)
    {
        if (2 * m_count >= m_slots.size())
            grow();
        Fingerprint &slot = slotFor(state);
        const bool isNew = slot != state;
        slot = state;
        m_count += size_t(isNew);
        return isNew;
    }

private:
    Fingerprint &slotFor(Fingerprint state)
    {
        for (quint64 index = state.low;; ++index) {
            if (Fingerprint &slot = m_slots[index & (m_slots.size() - 1)]; slot == state || slot == Fingerprint())
                return slot;
        }
    }

    void grow()
    {
        std::vector<Fingerprint> old(std::max<size_t>(2 * m_slots.size(), 256));
        old.swap(m_slots);
        for (const Fingerprint state : old) {
            if (state != Fingerprint())
                slotFor(state) = state;
        }
    }

    std::vector<Fingerprint> m_slots;
    size_t m_count = 0;
};

} // namespace tw
