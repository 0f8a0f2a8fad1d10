#pragma once

#include "core/text/yaml.h"

#include <vector>

namespace tw {

/// A value to write into a document.
struct YamlValue
{
    YamlKind kind = YamlKind::Scalar;
    QString key{};   ///< if its parent is a mapping
    QString value{}; ///< if it is a scalar
    std::vector<YamlValue> children{};
    bool isText = true;
    bool isFlow = false;
    YamlStyle quotes = YamlStyle::Plain; ///< of a scalar, even if it needs none

    /// Quoted wherever a loader would otherwise take it for a number, a date or the like.
    static YamlValue text(QString value) { return {.value = std::move(value)}; }
    /// As typed, so that 3 is a number and on is true. Quoted only if a loader would misread it.
    static YamlValue literal(QString value) { return {.value = std::move(value), .isText = false}; }
    static YamlValue number(int value) { return literal(QString::number(value)); }
    static YamlValue sequence(std::vector<YamlValue> items);
    static YamlValue mapping(std::vector<std::pair<QString, YamlValue>> entries);

    /// With the quotes of `model`, if both are scalars.
    YamlValue quotedLike(const YamlNode &model) const;

    /// On one line.
    QString source() const;
};

struct YamlChange
{
    enum class Kind {
        Set,    ///< creates the keys that lead to it; a value keeps its quotes, and a mapping its layout
        Append, ///< to a list, which is created if need be
        Remove, ///< and the parent too, if that leaves it empty
    };

    Kind kind = Kind::Set;
    YamlPath path;
    YamlValue value{};
};

/// Makes the changes in order by splicing the lines, so that comments, order and style stay.
/// Fails if the lines do not parse, before or after.
Result<QStringList> editYaml(QStringList lines, const QList<YamlChange> &changes);

} // namespace tw
