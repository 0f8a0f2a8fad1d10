#include "core/game/session.h"

namespace tw {

QString nameOf(Event event)
{
    static constexpr std::array names{"jump",  "coin",  "lose", "win", "next-map", "kill",       "switch",
                                      "sword", "shoot", "swap", "dot", "power",    "extra-life", "game-over"};
    static_assert(names.size() == size_t(Event::GameOver) + 1);
    return names[size_t(event)];
}

} // namespace tw
