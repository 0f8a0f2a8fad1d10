#pragma once

#include "core/text/yaml.h"

#include <variant>

namespace tw {

/// The keys and list indexes that lead from the root to a value.
using YamlPath = QList<std::variant<QString, int>>;

inline YamlPath operator/(YamlPath path, const YamlPath::value_type &step)
{
    path.append(step);
    return path;
}

struct YamlChange
{
    enum class Kind {
        Set,    ///< creates the keys that lead to it
        Append, ///< to a list, which is created if need be
        Remove, ///< and the parent too, if that leaves it empty
    };

    Kind kind = Kind::Set;
    YamlPath path;
    YamlNode value{};
};

/// Makes the changes in order by splicing the lines, so that comments, order and style stay.
/// Fails if the lines do not parse, before or after.
Result<QStringList> editYaml(QStringList lines, const QList<YamlChange> &changes);

} // namespace tw
