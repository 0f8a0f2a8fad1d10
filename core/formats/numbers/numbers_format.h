#pragma once

#include "core/game/interfaces/format.h"

namespace tw {

/// A line of separated whole numbers for each row, perhaps with other lines above and below.
class NumbersFormat final : public Format
{
public:
    QString name() const override { return "numbers"; }
    QString suffix() const override { return "csv"; }
    bool hasHeader() const override { return false; }
    bool isOwnGrid() const override { return true; }
    Alphabet alphabet() const override { return Alphabet::Numbers; }
    bool recognises(const Text &) const override { return false; }
    Level read(Text text, const Level *previous) const override;
    void check(const Level &, Strictness, Diagnostics &) const override {}
    QList<Code> codes() const override { return {codes::raggedRow, codes::badCell}; }
    Result<Text> write(const Level &level, const Edit &edit) const override;
    Text compose(const Grid &grid) const override;
    Text composeLike(const Grid &grid, const QList<Level> &models) const override;
};

} // namespace tw
