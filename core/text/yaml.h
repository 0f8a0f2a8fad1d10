#pragma once

#include "core/text/text.h"

#include <QExplicitlySharedDataPointer>

#include <deque>
#include <optional>
#include <ranges>
#include <variant>

namespace tw {

/// The keys and list indexes that lead from the root to a value.
using YamlPath = QList<std::variant<QString, int>>;

inline YamlPath operator/(YamlPath path, const YamlPath::value_type &step)
{
    path.append(step);
    return path;
}

enum class YamlKind : quint8 { Absent, Scalar, Sequence, Mapping };

/// How a value is written. Block is "|" or ">" for a scalar, and indentation for a collection.
enum class YamlStyle : quint8 { Plain, SingleQuoted, DoubleQuoted, Block, Flow };

struct YamlError
{
    enum class Cause { Syntax, Limit, Alias };

    Cause cause = Cause::Syntax;
    TextPosition place;
    Message message;
};

/// A value of a parsed document, with the place where it is written. Columns index the QString of
/// their line.
///
/// It is a handle: copies share the document, and keep it alive. A node that was not found is absent.
/// An absent node is false and has no children, so look-ups can be chained.
class YamlNode
{
public:
    YamlNode() = default;

    /// Parses one document. No content gives an empty mapping. Duplicate keys are all kept.
    static Result<YamlNode, YamlError> parse(const QStringList &lines);

    explicit operator bool() const { return kind() != YamlKind::Absent; }
    YamlKind kind() const { return record().kind; }
    bool isScalar() const { return kind() == YamlKind::Scalar; }
    bool isSequence() const { return kind() == YamlKind::Sequence; }
    bool isMapping() const { return kind() == YamlKind::Mapping; }
    /// Absent, left empty, or written as null.
    bool isNull() const;

    YamlStyle style() const { return record().style; }
    bool isFlow() const { return style() == YamlStyle::Flow; }
    bool isPlain() const { return isScalar() && style() == YamlStyle::Plain; }
    bool hasTag() const { return record().hasTag; }

    /// Of a scalar. The view lives as long as the document.
    QStringView view() const;
    QString value() const { return view().toString(); }
    /// Always base 10, so 010 is ten. A number too large for an int saturates.
    std::optional<int> toInt() const;

    TextPosition start() const { return position(record().start); }
    /// Just past the last character that belongs to it, so before any comment.
    TextPosition end() const { return position(record().end); }

    int size() const;
    YamlNode at(int index) const;
    YamlNode last() const { return at(size() - 1); }
    /// A sequence's items, or a mapping's values.
    auto children() const
    {
        return std::views::transform(std::views::iota(0, size()), [node = *this](int index) { return node.at(index); });
    }
    /// The first value of a mapping with this key.
    YamlNode find(QStringView key) const;

    YamlNode parent() const;
    int indexInParent() const;
    /// Absent unless the parent is a mapping.
    YamlNode keyNode() const;
    QString key() const { return keyNode().value(); }
    YamlPath path() const;

    friend bool operator==(const YamlNode &, const YamlNode &) = default;

private:
    class Builder;

    /// Kept small, since two bytes of a file can make one.
    struct Record
    {
        int start = 0; ///< offsets into the lines, as if joined
        int end = 0;
        int parent = -1;
        int first = 0; ///< a scalar's characters in `text`, or a collection's children in `records`
        int count = 0; ///< in a mapping, keys and values alternate
        YamlKind kind = YamlKind::Absent;
        YamlStyle style = YamlStyle::Plain;
        bool hasTag = false;
    };

    struct Document : QSharedData
    {
        std::deque<Record> records;
        QString text;
        std::vector<int> lineStarts;
    };

    YamlNode(QExplicitlySharedDataPointer<Document> document, int index)
        : m_document(std::move(document)), m_index(index)
    {
    }

    const Record &record() const;
    TextPosition position(int offset) const;

    QExplicitlySharedDataPointer<Document> m_document;
    int m_index = 0;
};

} // namespace tw
