#include "core/text/yaml.h"

#include "core/text/yaml_problems.h"

#include <yaml.h>

#include <climits>

namespace tw {
namespace {

/// libyaml refuses control characters and breaks lines at three more than we do. A stand-in of
/// the same length keeps its marks true.
QString legibleToYaml(QString line)
{
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QChar character = line.at(i);
        if (character.isHighSurrogate() && i + 1 < line.size() && line.at(i + 1).isLowSurrogate())
            ++i;
        else if (character != '\t'
                 && (!character.isPrint() || character == QChar::LineSeparator
                     || character == QChar::ParagraphSeparator))
            line[i] = QChar::ReplacementCharacter;
    }
    return line;
}

/// Builds nodes from libyaml's events, which mark both ends of each value.
class TreeBuilder
{
public:
    explicit TreeBuilder(const QStringList &lines) : m_lines(lines)
    {
        for (const QString &line : lines) {
            m_source += legibleToYaml(line).toUtf8() + '\n';
            std::vector<int> &wide = m_wideColumns.emplace_back();
            for (int i = 0; i + 1 < sizeOf(line); ++i) {
                if (line[i].isHighSurrogate() && line[i + 1].isLowSurrogate())
                    wide.push_back(i - sizeOf(wide));
            }
        }
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const uchar *>(m_source.constData()),
                                     size_t(m_source.size()));
    }

    ~TreeBuilder()
    {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }

    Q_DISABLE_COPY_MOVE(TreeBuilder)

    Result<YamlNode, YamlError> build()
    {
        YamlNode root;
        if (advance() && advance() && m_event.type == YAML_DOCUMENT_START_EVENT && advance()) {
            root = node(0);
            if (advance() && advance() && m_event.type != YAML_STREAM_END_EVENT)
                fail(YamlError::Cause::Syntax, Message::tr("a second YAML document starts here"));
        }
        if (m_error)
            return *m_error;
        return root.isNull() ? YamlNode() : root;
    }

private:
    TextPosition position(const yaml_mark_t &mark) const
    {
        if (mark.line >= size_t(m_lines.size()))
            return {std::max(sizeOf(m_lines) - 1, 0), sizeOf(m_lines.value(m_lines.size() - 1))};
        const std::vector<int> &wide = m_wideColumns[mark.line];
        const auto column = int(mark.column);
        return {int(mark.line), column + int(std::ranges::lower_bound(wide, column) - wide.begin())};
    }

    void fail(YamlError::Cause cause, const Message &message)
    {
        if (!m_error)
            m_error = YamlError{cause, position(m_event.start_mark), message};
    }

    bool advance()
    {
        yaml_event_delete(&m_event);
        if (!m_error && yaml_parser_parse(&m_parser, &m_event) == 0) {
            // For an unclosed quote or a missing colon, the mistake is where the value began.
            const bool blameStart = m_parser.error == YAML_SCANNER_ERROR && m_parser.context;
            m_error = YamlError{YamlError::Cause::Syntax,
                                position(blameStart ? m_parser.context_mark : m_parser.problem_mark),
                                explainYamlProblem(m_parser.problem)};
        }
        return !m_error;
    }

    YamlNode node(int depth)
    {
        YamlNode made;
        made.begin = position(m_event.start_mark);
        made.end = position(m_event.end_mark);
        if (m_event.type == YAML_ALIAS_EVENT) {
            fail(YamlError::Cause::Limit, Message::tr("aliases (*name) are not supported; put a * in quotes"));
        } else if (m_event.type == YAML_SCALAR_EVENT) {
            const auto &scalar = m_event.data.scalar;
            made.kind = YamlNode::Kind::Scalar;
            made.value = QString::fromUtf8(reinterpret_cast<const char *>(scalar.value), qsizetype(scalar.length));
            made.isQuoted = scalar.style != YAML_PLAIN_SCALAR_STYLE;
            const bool endsAtLineStart = made.end.column == 0 && made.end.line > made.begin.line;
            if (endsAtLineStart)
                made.end = {made.end.line - 1, sizeOf(m_lines[made.end.line - 1])};
        } else if (depth >= limits::nesting) {
            fail(YamlError::Cause::Limit, Message::tr("values are nested more than %1 deep").arg(limits::nesting));
        } else {
            readChildren(made, depth);
        }
        return made;
    }

    void readChildren(YamlNode &parent, int depth)
    {
        const bool isMapping = m_event.type == YAML_MAPPING_START_EVENT;
        parent.kind = isMapping ? YamlNode::Kind::Mapping : YamlNode::Kind::Sequence;
        parent.isFlow = isMapping ? m_event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                                  : m_event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        while (advance() && m_event.type != YAML_MAPPING_END_EVENT && m_event.type != YAML_SEQUENCE_END_EVENT) {
            YamlNode child = node(depth + 1);
            if (isMapping && advance()) {
                const YamlNode key = std::exchange(child, node(depth + 1));
                child.key = key.value;
                child.keyBegin = key.begin;
                child.keyEnd = key.end;
            }
            parent.children.push_back(std::move(child));
        }
        parent.end = parent.isFlow || parent.children.empty() ? position(m_event.end_mark) : parent.children.back().end;
    }

    const QStringList &m_lines;
    /// By line, libyaml's columns of the characters that take two QChars.
    std::vector<std::vector<int>> m_wideColumns;
    QByteArray m_source;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    std::optional<YamlError> m_error;
};

} // namespace

YamlNode YamlNode::scalar(QString value)
{
    return {.kind = Kind::Scalar, .value = std::move(value)};
}

YamlNode YamlNode::sequence(std::vector<YamlNode> items)
{
    return {.kind = Kind::Sequence, .children = std::move(items)};
}

YamlNode YamlNode::mapping(std::vector<std::pair<QString, YamlNode>> entries)
{
    YamlNode node;
    for (auto &[key, child] : entries) {
        child.key = key;
        node.children.push_back(std::move(child));
    }
    return node;
}

bool YamlNode::isNull() const
{
    return isScalar() && !isQuoted && (value.isEmpty() || value == u"~" || value == u"null");
}

const YamlNode *YamlNode::find(QStringView childKey) const
{
    const auto child = std::ranges::find(children, childKey, &YamlNode::key);
    return isMapping() && child != children.end() ? &*child : nullptr;
}

std::optional<int> YamlNode::toInt() const
{
    const bool negative = value.startsWith('-');
    const QStringView digits = QStringView(value).mid(int(negative || value.startsWith('+')));
    if (digits.isEmpty())
        return std::nullopt;
    qint64 number = 0;
    for (const QChar digit : digits) {
        if (digit < '0' || digit > '9')
            return std::nullopt;
        number = std::min<qint64>(number * 10 + digit.digitValue(), INT_MAX / 2);
    }
    return int(negative ? -number : number);
}

Result<YamlNode, YamlError> parseYaml(const QStringList &lines)
{
    qint64 size = 0;
    for (const QString &line : lines)
        size += line.size() + 1;
    if (size > limits::headerBytes)
        return YamlError{
            YamlError::Cause::Limit, {}, Message::tr("it is larger than %1 MiB").arg(limits::headerBytes >> 20)};
    return TreeBuilder(lines).build();
}

} // namespace tw
