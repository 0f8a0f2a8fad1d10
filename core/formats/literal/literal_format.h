#pragma once

#include "core/game/interfaces/format.h"

namespace tw {

/// A literal from a program or from JSON, by itself: see Address. Its language need not be known.
class LiteralFormat final : public Format
{
public:
    explicit LiteralFormat(Alphabet alphabet) : m_alphabet(alphabet) {}

    QString name() const override { return m_alphabet == Alphabet::Numbers ? "numbers-literal" : "rows-literal"; }
    QString suffix() const override { return "json"; }
    bool hasHeader() const override { return false; }
    bool isOwnGrid() const override { return true; }
    Alphabet alphabet() const override { return m_alphabet; }
    bool recognises(const Text &) const override { return false; }
    Level read(Text text, const Level *previous) const override;
    void check(const Level &, Strictness, Diagnostics &) const override {}
    QList<Code> codes() const override { return {codes::raggedRow, codes::badCell}; }
    Result<Text> write(const Level &level, const Edit &edit) const override;

    /// As JSON.
    Text compose(const Grid &grid) const override;
    Text composeLike(const Grid &grid, const QList<Level> &models) const override;

private:
    Alphabet m_alphabet;
};

} // namespace tw
