#pragma once

#include "core/games/platformer/sim/geometry.h"

#include <QVarLengthArray>

namespace tw::platformer {

using Obstacles = QVarLengthArray<Box, 8>;

/// Moves the player along one axis with Box2D. This is the only use of Box2D.
///
/// Each pass builds a small world around the player and throws it away. A long-lived world snags on the
/// seams between tiles, cannot be copied, and diverges when a saved state is restored.
class Mover
{
public:
    enum class Memory {
        None,
        RemembersPasses, ///< for searches; such a mover belongs to one thread
    };

    explicit Mover(Memory memory = Memory::None);

    /// How far `body` gets of the `distance` it wants. `obstacles` are those ahead of it that
    /// overlap its swept box.
    Pixels travel(const Box &body, Axis axis, Pixels distance, const Obstacles &obstacles);

    static constexpr Pixels longestPass = 100;

private:
    std::vector<qint8> m_known;
};

} // namespace tw::platformer
