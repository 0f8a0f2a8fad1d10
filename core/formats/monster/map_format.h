#pragma once

#include "core/game/interfaces/format.h"

namespace tw {

namespace codes {
inline constexpr Code badCode{"bad-code"};
inline constexpr Code exceedsOriginal{"exceeds-original", Severity::Warning};
} // namespace codes

/// A name, a code, the width and the height if the file has them, then the rows.

class MapFormat final : public Format
{
public:
    static constexpr QStringView nameKey = u"name";
    static constexpr QStringView codeKey = u"code";
    static constexpr QStringView widthKey = u"width";
    static constexpr QStringView heightKey = u"height";

    QString suffix() const override { return "map"; }
    bool recognises(const Text &text) const override;
    Level read(Text text, const Level *previous) const override;
    void check(const Level &level, Strictness strictness, Diagnostics &found) const override;
    QList<Code> codes() const override { return {codes::raggedRow, codes::badCode, codes::exceedsOriginal}; }
    Result<Text> write(const Level &level, const Edit &edit) const override;
    Text compose(const Grid &grid) const override;
    Text individualised(Text text, quint32 chance) const override;

    static QString field(const Level &level, QStringView key);
    static bool isCode(const QString &text);
};

} // namespace tw
