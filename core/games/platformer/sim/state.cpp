#include "core/games/platformer/sim/state.h"

#include <bit>

namespace tw::platformer {

namespace {

quint64 packed(int high, int low)
{
    return quint64(quint32(high)) << 32 | quint32(low);
}

} // namespace

TileState TileStates::operator[](Cell cell) const
{
    const auto state = std::ranges::lower_bound(m_states, cell, std::less(), &TileState::cell);
    return state != m_states.end() && state->cell == cell ? *state : TileState{cell};
}

void TileStates::set(const TileState &state)
{
    auto place = std::ranges::lower_bound(m_states, state.cell, std::less(), &TileState::cell);
    if (place != m_states.end() && place->cell == state.cell)
        place = m_states.erase(place);
    if (state != TileState{state.cell})
        m_states.insert(place, state);
}

/// Each struct is taken apart by a structured binding, so that a new field does not compile until it is added.
Fingerprint fingerprintOf(const State &state)
{
    const auto &[tick, player, score, coinsLeft, flags, tiles, shots, hasMetUnknownTile, outcome, culprit] = state;
    const auto &[feet, motion, held, health, safeTicks, weapon, restTicks, facesLeft, isBouncing] = player;
    const auto &[rise, jumpsUsed, coyoteTicks, stance] = motion;
    [[maybe_unused]] const auto &[buttons, aimDegrees, turnDegrees] = held;

    Fingerprint print;
    print.add(packed(feet.x, feet.y), packed(tick, rise),
              packed(health << 16 | jumpsUsed << 8 | coyoteTicks, safeTicks << 10 ^ aimDegrees),
              packed(restTicks << 16 | int(buttons) << 8 | int(stance) << 6 | int(isBouncing) << 5 | int(outcome) << 3
                         | int(weapon) << 2 | int(facesLeft) << 1 | int(hasMetUnknownTile),
                     coinsLeft));
    if (score != 0 || culprit != Point() || !flags.isEmpty())
        print.add(score, packed(culprit.x, culprit.y)).addBits(flags);
    for (const auto &[cell, isActive, isDisabled, wounds, timer, offset] : tiles.all())
        print.add(packed(cell.column << 16 | cell.row, timer), packed(offset.x, offset.y),
                  wounds << 2 | int(isActive) << 1 | int(isDisabled));
    for (const auto &[position, velocity] : shots) {
        for (const qreal part : {position.x(), position.y(), velocity.x(), velocity.y()})
            print.add(std::bit_cast<quint64>(part));
    }
    return print;
}

} // namespace tw::platformer
