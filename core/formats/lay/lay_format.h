#pragma once

#include "core/game/format.h"

namespace tw::maze {

/// One line a row and no header. Each line is stripped, and the first gives the width.
class LayFormat final : public Format
{
public:
    bool recognises(const Text &text) const override;
    Level read(Text text, const Level *previous) const override;
    void check(const Map &map, Diagnostics &found) const override;
    Text mend(const Map &map, Code code, std::optional<int> line) const override;
    Result<Text> write(const Level &level, const Edit &edit) const override;
    Text compose(const Grid &grid) const override;

    /// The width in play. The grid is wider if a later row is longer.
    static int playedWidth(const Level &level);
};

} // namespace tw::maze
