#pragma once

#include "core/game/interfaces/format.h"

namespace tw {

/// Six lines of settings, then the rows: the scene files of 42's project cub3D.
/// An edit's header changes set or remove a setting by its word. What its value may be is the game's to say.
class CubFormat final : public Format
{
public:
    static constexpr std::array<QStringView, 4> textureWords{u"NO", u"SO", u"WE", u"EA"};
    static constexpr std::array<QStringView, 2> colourWords{u"F", u"C"};

    /// A line that is not blank, and no row.
    struct Setting
    {
        QString word;
        QString value;
        int line = 0;
    };

    QString suffix() const override { return "cub"; }
    bool recognises(const Text &) const override { return false; }
    Level read(Text text, const Level *previous) const override;
    void check(const Level &level, Strictness strictness, Diagnostics &found) const override;
    QList<Code> codes() const override { return {codes::raggedRow}; }
    Result<Text> write(const Level &level, const Edit &edit) const override;
    Text compose(const Grid &grid) const override;
    Text composeLike(const Grid &grid, const QList<Level> &models) const override;

    /// The first with this word.
    static std::optional<Setting> setting(const Level &level, QStringView word);
    static const QList<Setting> &settingsOf(const Level &level);
    /// Whether it is one of the six.
    static bool isStandard(QStringView word);
    /// The RGB of three numbers from 0 to 255.
    static std::optional<quint32> colourOf(const QString &value);
};

} // namespace tw
