#pragma once

#include "core/game/interfaces/format.h"

namespace tw {

/// Rows of characters, perhaps with a title or a size above or below them. Nothing in the text tells this format from
/// any other.
class RowsFormat : public Format
{
public:
    QString name() const override { return "rows"; }
    QString suffix() const override { return "txt"; }
    bool hasHeader() const override { return false; }
    bool isOwnGrid() const override { return true; }
    bool recognises(const Text &) const override { return false; }
    Level read(Text text, const Level *previous) const override;
    void check(const Level &level, Strictness strictness, Diagnostics &found) const override;
    QList<Code> codes() const override { return {codes::raggedRow}; }
    Result<Text> write(const Level &level, const Edit &edit) const override;
    Text compose(const Grid &grid) const override;

    Text composeLike(const Grid &grid, const QList<Level> &models) const override;

    /// Whether the text is a block of a few characters, much repeated, as neither prose nor code is.
    static bool looksLikeGrid(const Text &text);
};

/// Rows and nothing else, under a suffix that says what the characters mean.
class BerFormat final : public RowsFormat
{
public:
    QString name() const override { return "ber"; }
    QString suffix() const override { return "ber"; }
    bool isOwnGrid() const override { return false; }
};

} // namespace tw
