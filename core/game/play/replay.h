#pragma once

#include "core/game/interfaces/input.h"
#include "core/text/text.h"

namespace tw {

Result<Seed> parseSeed(const QString &text);

/// A run, as the inputs that reproduce it.
struct Replay
{
    struct Stretch
    {
        Tick ticks = 0;
        Input input;

        friend bool operator==(const Stretch &, const Stretch &) = default;
    };

    /// About two days of play.
    static constexpr Tick longest = 10'000'000;

    Seed seed = 0;
    QList<Stretch> stretches{};

    /// The failure names the line.
    static Result<Replay> parse(const Text &text);
    QByteArray toBytes() const;

    void append(Input input, Tick ticks = 1);
    /// One input for each tick.
    QList<Input> inputs() const;

    friend bool operator==(const Replay &, const Replay &) = default;
};

} // namespace tw
