#pragma once

#include "core/text/text.h"

#include <optional>
#include <vector>

namespace tw {

/// A YAML value, with the place where it is written. Columns index the QString of their line.
struct YamlNode
{
    enum class Kind { Scalar, Sequence, Mapping };

    Kind kind = Kind::Mapping;
    QString key{};   ///< if its parent is a mapping
    QString value{}; ///< if it is a scalar
    std::vector<YamlNode> children{};
    bool isQuoted = false;
    bool isFlow = false;
    TextPosition keyBegin{};
    TextPosition keyEnd{};
    TextPosition begin{};
    TextPosition end{}; ///< of the last character that belongs to it, so before any comment

    static YamlNode scalar(QString value);
    static YamlNode scalar(int value) { return scalar(QString::number(value)); }
    static YamlNode sequence(std::vector<YamlNode> items);
    static YamlNode mapping(std::vector<std::pair<QString, YamlNode>> entries);

    bool isScalar() const { return kind == Kind::Scalar; }
    bool isSequence() const { return kind == Kind::Sequence; }
    bool isMapping() const { return kind == Kind::Mapping; }
    bool isNull() const;
    const YamlNode *find(QStringView childKey) const;
    /// Always base 10, so 010 is ten. A number too large for an int saturates.
    std::optional<int> toInt() const;
};

struct YamlError
{
    enum class Cause { Syntax, Limit };

    Cause cause = Cause::Syntax;
    TextPosition place;
    Message message;
};

/// Parses one document. No content gives an empty mapping. Duplicate keys are all kept.
Result<YamlNode, YamlError> parseYaml(const QStringList &lines);

} // namespace tw
