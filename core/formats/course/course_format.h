#pragma once

#include "core/game/interfaces/format.h"

namespace tw::course {

/// A YAML header, "---", the rows, and "---" again.
class CourseFormat final : public Format
{
public:
    QString name() const override { return "course"; }
    QString suffix() const override { return "txt"; }
    const Header *headerOf(const Level &level) const override;
    QList<Message> doubtsAbout(const Level &level, bool (*isRead)(QStringView key)) const override;
    bool recognises(const Text &text) const override;
    Level read(Text text, const Level *previous) const override;
    void check(const Level &level, Strictness strictness, Diagnostics &found) const override;
    QList<Code> codes() const override;
    Result<Text> write(const Level &level, const Edit &edit) const override;
    Text compose(const Grid &grid) const override;
    Text composeLike(const Grid &grid, const QList<Level> &models) const override;
};

} // namespace tw::course
