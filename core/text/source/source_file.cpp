#include "core/text/source/source_file.h"

#include "core/text/source/literal_search.h"

namespace tw::source {

namespace {

std::optional<QSize> sizeOfGrid(QByteArrayView literal, Language language)
{
    Lexer lexer(literal, language);
    const auto grid = GridLiteral::read(readValue(lexer), literal);
    return grid && lexer.peek().kind == Token::Kind::End ? std::optional(grid->size()) : std::nullopt;
}

} // namespace

std::shared_ptr<const SourceFile> SourceFile::scan(const QByteArray &bytes, Language language)
{
    thread_local std::shared_ptr<const SourceFile> last;
    if (!last || last->m_language != language || last->m_original != bytes)
        last = std::make_shared<SourceFile>(bytes, language);
    return last;
}

SourceFile::SourceFile(const QByteArray &bytes, Language language)
    : m_original(bytes), m_encoding(detectEncoding(bytes)),
      m_bytes(isUtf16(m_encoding) ? decode(bytes, m_encoding).toUtf8() : bytes), m_language(language),
      m_literals(findLiterals(m_bytes, language))
{
    for (qsizetype index = 0; index < m_literals.size(); ++index)
        m_indexes.insert(m_literals[index].name, index);
}

const NamedLiteral *SourceFile::find(const QString &name) const
{
    const auto index = m_indexes.find(name);
    return index == m_indexes.end() ? nullptr : &m_literals[*index];
}

TextPosition SourceFile::positionOf(int offset) const
{
    const QByteArrayView before = QByteArrayView(m_bytes).first(offset);
    const QString line =
        decode(before.sliced(before.lastIndexOf('\n') + 1), Encoding::Utf8).remove(QChar::ByteOrderMark);
    return {int(before.count('\n')), sizeOf(line.toUcs4())};
}

Result<QByteArray> SourceFile::encoded(const QByteArray &bytes) const
{
    if (!isUtf16(m_encoding))
        return bytes;
    const QByteArray mark = byteOrderMark(m_encoding);
    const auto inUtf16 = [&](const QByteArray &utf8) {
        const QByteArray content = encode(QString::fromUtf8(utf8), m_encoding);
        return m_original.startsWith(mark) && !content.startsWith(mark) ? QByteArray(mark + content) : content;
    };
    if (inUtf16(m_bytes) != m_original)
        return Message::tr("it is damaged UTF-16");
    return inUtf16(bytes);
}

Result<QByteArray> SourceFile::replacing(ByteRange range, const QByteArray &content) const
{
    return encoded(QByteArray(m_bytes).replace(range.begin, range.size(), content));
}

Result<QByteArray> SourceFile::withLiteral(const QString &name, const QByteArray &literal) const
{
    const NamedLiteral *old = find(name);
    if (!old)
        return Message::tr("it no longer has a literal of that name");
    const QByteArray content = literal.trimmed();
    const std::optional<QSize> before = sizeOfGrid(old->range.in(m_bytes), m_language);
    const std::optional<QSize> after = sizeOfGrid(content, m_language);
    if (!after)
        return Message::tr("the level's text is not one grid in this file's language");
    if (old->isSizeFixed && before && before != after)
        return Message::tr("its code fixes the level's size");

    QByteArray bytes = QByteArray(m_bytes).replace(old->range.begin, old->range.size(), content);
    const QSize growth = *after - before.value_or(*after);
    // The later one first, so that the other stays in its place.
    for (const auto &[range, more] :
         {std::pair(old->dimensions[1], growth.width()), {old->dimensions[0], growth.height()}}) {
        if (range.size() > 0 && more != 0)
            bytes.replace(range.begin, range.size(), QByteArray::number(range.in(m_bytes).toLongLong() + more));
    }

    const QList<NamedLiteral> found = findLiterals(bytes, m_language);
    const auto written = std::ranges::find(found, name, &NamedLiteral::name);
    if (found.size() != m_literals.size() || written == found.end() || written->range.in(bytes) != content)
        return Message::tr("the level's text would change the code around it");
    return encoded(bytes);
}

} // namespace tw::source
