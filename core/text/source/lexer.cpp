#include "core/text/source/lexer.h"

#include "core/text/limits.h"

#include <QFileInfo>

namespace tw::source {

namespace {

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool isWordByte(char byte)
{
    const char lower = char(byte | 0x20);
    return isDigit(byte) || (lower >= 'a' && lower <= 'z') || byte == '_' || byte == '$' || uchar(byte) >= 0x80;
}

bool isQuote(char byte)
{
    return byte == '"' || byte == '\'' || byte == '`';
}

} // namespace

std::optional<Language> languageOf(const QString &path)
{
    static const QStringList cLike =
        QString("c cc cjs cpp cs cxx h hh hpp ino java js json jsx kt mjs pde ts tsx").split(' ');
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"py" || suffix == u"pyw")
        return Language::Python;
    if (suffix == u"lua")
        return Language::Lua;
    return cLike.contains(suffix) ? std::optional(Language::CLike) : std::nullopt;
}

Lexer::Lexer(QByteArrayView bytes, Language language) : m_bytes(bytes), m_language(language)
{
    constexpr QByteArrayView byteOrderMark("\xef\xbb\xbf");
    m_token = tokenAt(pastSpace(bytes.startsWith(byteOrderMark) ? sizeOf(byteOrderMark) : 0));
}

Token Lexer::take()
{
    m_takenEnd = m_token.range.end;
    return std::exchange(m_token, tokenAt(pastSpace(m_takenEnd)));
}

bool Lexer::skip(char wanted)
{
    if (sign() != wanted)
        return false;
    take();
    return true;
}

/// Just past the next `closer`, or the end of all.
int Lexer::endOf(QByteArrayView closer, int from) const
{
    const qsizetype found = m_bytes.indexOf(closer, from);
    return int(found < 0 ? m_bytes.size() : found + closer.size());
}

int Lexer::pastSpace(int offset) const
{
    const auto endOfLine = [this](int from) {
        const auto isBreak = [](char byte) { return byte == '\n' || byte == '\r'; };
        return int(std::find_if(m_bytes.begin() + from, m_bytes.end(), isBreak) - m_bytes.begin());
    };
    while (offset < m_bytes.size()) {
        const char byte = m_bytes[offset];
        if (uchar(byte) <= ' ' || byte == '\\') {
            ++offset;
        } else if (byte == '#' && m_language == Language::Python) {
            offset = endOfLine(offset);
        } else if (byte == '/' && m_language == Language::CLike && (has(offset, "//") || has(offset, "/*"))) {
            offset = has(offset, "//") ? endOfLine(offset) : endOf("*/", offset + 2);
        } else if (byte == '-' && m_language == Language::Lua && has(offset, "--")) {
            const std::optional<Token> block = longBracketAt(offset + 2);
            offset = block ? block->range.end : endOfLine(offset);
        } else {
            break;
        }
    }
    return offset;
}

Token Lexer::tokenAt(int begin) const
{
    if (begin >= m_bytes.size())
        return {Token::Kind::End, {begin, begin}};
    const char first = m_bytes[begin];
    int end = begin + 1;
    if (isDigit(first) || (first == '-' && isDigit(at(end)))) {
        while (isWordByte(at(end)) || at(end) == '.')
            ++end;
        return {Token::Kind::Number, {begin, end}};
    }
    if (isQuote(first))
        return stringAt(begin, begin).value_or(Token{Token::Kind::Sign, {begin, end}});
    if (first == '[' && m_language == Language::Lua)
        return longBracketAt(begin).value_or(Token{Token::Kind::Sign, {begin, end}});
    if (!isWordByte(first) && first != '@')
        return {Token::Kind::Sign, {begin, end}};

    while (isWordByte(at(end)))
        ++end;
    constexpr int longestPrefix = 3;
    const bool mayBePrefix = end - begin <= longestPrefix && isQuote(at(end));
    const std::optional<Token> string = mayBePrefix ? stringAt(begin, end) : std::nullopt;
    return string.value_or(Token{Token::Kind::Word, {begin, end}});
}

/// Nothing if it is not closed.
std::optional<Token> Lexer::stringAt(int begin, int quoteAt) const
{
    const QByteArray prefix = ByteRange{begin, quoteAt}.in(m_bytes).toByteArray().toLower();
    const char quote = m_bytes[quoteAt];
    const bool isTriple = m_language != Language::Lua && !prefix.contains('@') && has(quoteAt, QByteArray(3, quote));
    QByteArray closer(isTriple ? 3 : 1, quote);
    Token token{.kind = Token::Kind::String,
                .content = {quoteAt + sizeOf(closer), 0},
                .quoting = prefix.contains('r') ? Quoting::Raw : Quoting::Escaped,
                .quote = quote,
                .mayBreakLines = isTriple || quote == '`' || prefix.contains('@'),
                .mayHoldExpressions = quote == '`' || prefix.contains('f') || prefix.contains('$')};
    if (prefix.contains('@'))
        token.quoting = Quoting::Doubled;
    if (token.quoting == Quoting::Raw && m_language == Language::CLike) {
        // R"tag(...)tag"
        token.content.begin = endOf("(", quoteAt);
        closer = ')' + ByteRange{quoteAt + 1, std::max(token.content.begin - 1, quoteAt + 1)}.in(m_bytes).toByteArray()
            + '"';
        token.mayBreakLines = true;
    }

    const bool skipsEscapes = token.quoting == Quoting::Escaped || m_language == Language::Python;
    for (int offset = token.content.begin; offset < m_bytes.size(); ++offset) {
        const char byte = m_bytes[offset];
        if (byte == '\\' && skipsEscapes) {
            offset += has(offset, "\\\r\n") ? 2 : 1;
        } else if (byte == quote && token.quoting == Quoting::Doubled && at(offset + 1) == quote) {
            ++offset;
        } else if (byte == closer.front() && has(offset, closer)) {
            token.content.end = offset;
            token.range = {begin, offset + sizeOf(closer)};
            return token;
        } else if ((byte == '\n' || byte == '\r') && !token.mayBreakLines) {
            break;
        }
    }
    return std::nullopt;
}

/// Lua's [[...]] and [==[...]==].
std::optional<Token> Lexer::longBracketAt(int begin) const
{
    int inner = begin + 1;
    while (at(inner) == '=')
        ++inner;
    if (at(begin) != '[' || at(inner) != '[')
        return std::nullopt;
    const QByteArray closer = ']' + QByteArray(inner - begin - 1, '=') + ']';
    const qsizetype closedAt = m_bytes.indexOf(closer, inner + 1);
    if (closedAt < 0)
        return Token{Token::Kind::Sign, {begin, sizeOf(m_bytes)}};
    return Token{Token::Kind::String,
                 {begin, int(closedAt + closer.size())},
                 {inner + 1, int(closedAt)},
                 Quoting::Raw,
                 ']',
                 true};
}

} // namespace tw::source
