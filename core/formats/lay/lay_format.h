#pragma once

#include "core/game/interfaces/format.h"

namespace tw {

/// One line a row and no header. Each line is stripped, and the first gives the width.
class LayFormat final : public Format
{
public:
    QString suffix() const override { return "lay"; }
    bool recognises(const Text &text) const override;
    Level read(Text text, const Level *previous) const override;
    void check(const Level &level, Strictness strictness, Diagnostics &found) const override;
    QList<Code> codes() const override { return {codes::raggedRow}; }
    Result<Text> write(const Level &level, const Edit &edit) const override;
    Text compose(const Grid &grid) const override;

    /// The width in play. The grid is wider if a later row is longer.
    static int playedWidth(const Level &level);
};

} // namespace tw
