#pragma once

#include "core/game/format.h"

namespace tw::platformer {

/// A YAML header, "---", the rows, and "---" again.
class CourseFormat final : public Format
{
public:
    bool recognises(const Text &text) const override;
    Level read(Text text, const Level *previous) const override;
    void check(const Map &map, Diagnostics &found) const override;
    Text mend(const Map &map, Code code, std::optional<int> line) const override;
    Result<Text> write(const Level &level, const Edit &edit) const override;
    Text compose(const Grid &grid) const override;
};

} // namespace tw::platformer
