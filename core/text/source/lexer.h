#pragma once

#include "core/text/byte_range.h"

#include <QString>

#include <optional>

/// Reading the literals in a program or in JSON. Nothing is ever run. It works on bytes, so that any encoding that
/// agrees with ASCII keeps them.
namespace tw::source {

/// As far as comments and strings go, C, C++, C#, Java, JavaScript and JSON are one language.
enum class Language { CLike, Python, Lua };

/// By the file's suffix. Nothing if it is no program and no JSON.
std::optional<Language> languageOf(const QString &path);

/// How a string holds its own quotes and backslashes.
enum class Quoting {
    Escaped,
    Raw,     ///< as they are
    Doubled, ///< a quote is written twice, as in C#'s @"..."
};

struct Token
{
    enum class Kind { End, Word, Number, String, Sign };

    Kind kind = Kind::End;
    ByteRange range{};

    // Of a string.
    ByteRange content{};
    Quoting quoting = Quoting::Escaped;
    char quote = 0;
    bool mayBreakLines = false;
    bool mayHoldExpressions = false; ///< as an f-string may
};

/// Passes over spaces and comments. A copy goes on from the same place.
class Lexer
{
public:
    Lexer(QByteArrayView bytes, Language language);

    QByteArrayView bytes() const { return m_bytes; }
    const Token &peek() const { return m_token; }
    Token take();

    /// Where the last token that was taken ends.
    int takenEnd() const { return m_takenEnd; }

    /// The next token if it is a sign, and otherwise 0.
    char sign() const { return m_token.kind == Token::Kind::Sign ? m_bytes[m_token.range.begin] : '\0'; }
    /// Takes the next token if it is this sign.
    bool skip(char wanted);

private:
    char at(int offset) const { return offset < m_bytes.size() ? m_bytes[offset] : '\0'; }
    bool has(int offset, QByteArrayView text) const { return m_bytes.sliced(offset).startsWith(text); }
    int endOf(QByteArrayView closer, int from) const;
    int pastSpace(int offset) const;
    Token tokenAt(int begin) const;
    std::optional<Token> stringAt(int begin, int quoteAt) const;
    std::optional<Token> longBracketAt(int begin) const;

    QByteArrayView m_bytes;
    Language m_language;
    Token m_token;
    int m_takenEnd = 0;
};

} // namespace tw::source
