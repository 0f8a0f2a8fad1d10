#include "core/text/yaml.h"

#include "core/text/yaml_problems.h"

#include <QHash>

#include <yaml.h>

#include <algorithm>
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

YamlStyle styleOf(yaml_scalar_style_t style)
{
    switch (style) {
    case YAML_PLAIN_SCALAR_STYLE:
        return YamlStyle::Plain;
    case YAML_SINGLE_QUOTED_SCALAR_STYLE:
        return YamlStyle::SingleQuoted;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
        return YamlStyle::DoubleQuoted;
    default:
        return YamlStyle::Block;
    }
}

} // namespace

/// Builds a document from libyaml's events, which mark both ends of each value.
class YamlNode::Builder
{
public:
    explicit Builder(const QStringList &lines)
    {
        for (const QString &line : lines) {
            for (int i = 0; i + 1 < sizeOf(line); ++i) {
                if (line[i].isHighSurrogate() && line[i + 1].isLowSurrogate()) {
                    std::vector<int> &wide = m_wideColumns[m_document->lineStarts.size()];
                    wide.push_back(i - sizeOf(wide));
                }
            }
            m_document->lineStarts.push_back(m_length);
            m_length += sizeOf(line) + 1;
            m_source += legibleToYaml(line).toUtf8() + '\n';
        }
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const uchar *>(m_source.constData()),
                                     size_t(m_source.size()));
    }

    ~Builder()
    {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }

    Q_DISABLE_COPY_MOVE(Builder)

    Result<YamlNode, YamlError> build()
    {
        YamlNode root;
        if (advance() && advance() && m_event.type == YAML_DOCUMENT_START_EVENT && advance()) {
            root = {m_document, store(readNode(0))};
            if (advance() && advance() && m_event.type != YAML_STREAM_END_EVENT)
                fail(YamlError::Cause::Syntax, Message::tr("a second YAML document starts here"));
        }
        if (m_error)
            return *m_error;
        return root.isNull() ? YamlNode(m_document, store({.kind = YamlKind::Mapping, .style = YamlStyle::Block}))
                             : root;
    }

private:
    int offsetOf(const yaml_mark_t &mark) const
    {
        if (mark.line >= m_document->lineStarts.size())
            return std::max(m_length - 1, 0);
        const auto column = int(mark.column);
        const auto wide = m_wideColumns.find(mark.line);
        const int wideBefore =
            wide == m_wideColumns.end() ? 0 : int(std::ranges::lower_bound(*wide, column) - wide->begin());
        return m_document->lineStarts[mark.line] + column + wideBefore;
    }

    void fail(YamlError::Cause cause, const Message &message, const yaml_mark_t &mark)
    {
        if (!m_error)
            m_error = YamlError{cause, YamlNode(m_document, 0).position(offsetOf(mark)), message};
    }

    void fail(YamlError::Cause cause, const Message &message) { fail(cause, message, m_event.start_mark); }

    bool advance()
    {
        yaml_event_delete(&m_event);
        if (!m_error && yaml_parser_parse(&m_parser, &m_event) == 0) {
            // For an unclosed quote or a missing colon, the mistake is where the value began.
            const bool blamesStart = m_parser.error == YAML_SCANNER_ERROR && m_parser.context;
            fail(YamlError::Cause::Syntax, explainYamlProblem(m_parser.problem),
                 blamesStart ? m_parser.context_mark : m_parser.problem_mark);
        }
        return !m_error;
    }

    Record readNode(int depth)
    {
        Record node{offsetOf(m_event.start_mark), offsetOf(m_event.end_mark)};
        if (m_event.type == YAML_ALIAS_EVENT)
            fail(YamlError::Cause::Alias,
                 Message::tr("a value that starts with “*” is a YAML alias, which Tilewright does not follow. Write "
                             "the value out in full, or put it in quotes if it is text"));
        else if (m_event.type == YAML_SCALAR_EVENT)
            readScalar(node);
        else if (depth >= limits::nesting)
            fail(YamlError::Cause::Limit, Message::tr("values are nested more than %1 deep").arg(limits::nesting));
        else
            readCollection(node, depth);
        return node;
    }

    void readScalar(Record &node)
    {
        const auto &scalar = m_event.data.scalar;
        node.kind = YamlKind::Scalar;
        node.style = styleOf(scalar.style);
        node.hasTag = scalar.tag != nullptr;
        node.first = sizeOf(m_document->text);
        m_document->text += QString::fromUtf8(reinterpret_cast<const char *>(scalar.value), qsizetype(scalar.length));
        node.count = sizeOf(m_document->text) - node.first;

        const yaml_mark_t &end = m_event.end_mark;
        if (end.column == 0 && end.line > m_event.start_mark.line && end.line < m_document->lineStarts.size())
            --node.end;
    }

    void readCollection(Record &node, int depth)
    {
        const auto &data = m_event.data;
        const bool isMapping = m_event.type == YAML_MAPPING_START_EVENT;
        const bool isFlow = isMapping ? data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                                      : data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        node.kind = isMapping ? YamlKind::Mapping : YamlKind::Sequence;
        node.style = isFlow ? YamlStyle::Flow : YamlStyle::Block;
        node.hasTag = (isMapping ? data.mapping_start.tag : data.sequence_start.tag) != nullptr;

        std::deque<Record> children;
        while (advance() && m_event.type != YAML_MAPPING_END_EVENT && m_event.type != YAML_SEQUENCE_END_EVENT)
            children.push_back(readNode(depth + 1));
        node.end = isFlow || children.empty() ? offsetOf(m_event.end_mark) : children.back().end;
        node.first = sizeOf(m_document->records);
        node.count = sizeOf(children);
        for (; !children.empty(); children.pop_front())
            store(children.front());
    }

    /// Returns the node's index, which its children learn only now.
    int store(const Record &node)
    {
        std::deque<Record> &records = m_document->records;
        const int index = sizeOf(records);
        for (int child = 0; child < node.count && node.kind != YamlKind::Scalar; ++child)
            records[node.first + child].parent = index;
        records.push_back(node);
        return index;
    }

    QExplicitlySharedDataPointer<Document> m_document{new Document};
    int m_length = 0;
    /// By line, libyaml's columns of the characters that take two QChars.
    QHash<size_t, std::vector<int>> m_wideColumns;
    QByteArray m_source;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
    std::optional<YamlError> m_error;
};

Result<YamlNode, YamlError> YamlNode::parse(const QStringList &lines)
{
    qint64 size = 0;
    for (const QString &line : lines)
        size += line.size() + 1;
    if (size > limits::headerBytes)
        return YamlError{
            YamlError::Cause::Limit, {}, Message::tr("it is larger than %1 MiB").arg(limits::headerBytes >> 20)};
    return Builder(lines).build();
}

const YamlNode::Record &YamlNode::record() const
{
    static constexpr Record absent;
    return m_document ? m_document->records[size_t(m_index)] : absent;
}

TextPosition YamlNode::position(int offset) const
{
    if (!m_document || m_document->lineStarts.empty())
        return {};
    const std::vector<int> &starts = m_document->lineStarts;
    const auto line = std::prev(std::ranges::upper_bound(starts, offset));
    return {int(line - starts.begin()), offset - *line};
}

bool YamlNode::isNull() const
{
    return !*this || (isPlain() && (view().isEmpty() || view() == u"~" || view() == u"null"));
}

QStringView YamlNode::view() const
{
    return isScalar() ? QStringView(m_document->text).sliced(record().first, record().count) : QStringView();
}

std::optional<int> YamlNode::toInt() const
{
    const bool negative = view().startsWith('-');
    const QStringView digits = view().mid(int(negative || view().startsWith('+')));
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

int YamlNode::size() const
{
    if (isMapping())
        return record().count / 2;
    return isSequence() ? record().count : 0;
}

YamlNode YamlNode::at(int index) const
{
    if (index < 0 || index >= size())
        return {};
    return {m_document, record().first + (isMapping() ? 2 * index + 1 : index)};
}

YamlNode YamlNode::find(QStringView key) const
{
    for (int index = 0; isMapping() && index < size(); ++index) {
        if (YamlNode(m_document, record().first + 2 * index).view() == key)
            return at(index);
    }
    return {};
}

YamlNode YamlNode::parent() const
{
    return record().parent < 0 ? YamlNode() : YamlNode(m_document, record().parent);
}

int YamlNode::indexInParent() const
{
    return (m_index - parent().record().first) / (parent().isMapping() ? 2 : 1);
}

YamlNode YamlNode::keyNode() const
{
    return parent().isMapping() ? YamlNode(m_document, parent().record().first + 2 * indexInParent()) : YamlNode();
}

YamlPath YamlNode::path() const
{
    if (!parent())
        return {};
    return parent().isMapping() ? parent().path() / key() : parent().path() / indexInParent();
}

} // namespace tw
