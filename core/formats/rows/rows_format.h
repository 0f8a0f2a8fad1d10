#pragma once

#include "core/game/format.h"

namespace tw {

/// Rows and nothing else. Nothing in the text tells this format from any other.
class RowsFormat final : public Format
{
public:
    explicit RowsFormat(QString suffix) : m_suffix(std::move(suffix)) {}

    QString suffix() const override { return m_suffix; }
    bool recognises(const Text &) const override { return false; }
    Level read(Text text, const Level *previous) const override;
    void check(const Level &level, Strictness strictness, Diagnostics &found) const override;
    QList<Code> codes() const override { return {codes::raggedRow}; }
    Result<Text> write(const Level &level, const Edit &edit) const override;
    Text compose(const Grid &grid) const override;

    /// Whether the text is a block of a few characters, much repeated, as neither prose nor code is.
    static bool looksLikeGrid(const Text &text);

private:
    QString m_suffix;
};

} // namespace tw
