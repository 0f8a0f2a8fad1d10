#include "core/text/source/literal_search.h"

#include <QRegularExpression>
#include <QSet>

#include <span>

namespace tw::source {

namespace {

class LiteralSearch
{
public:
    LiteralSearch(QByteArrayView bytes, Language language) : m_lexer(bytes, language), m_language(language) {}

    QList<NamedLiteral> run()
    {
        if (m_lexer.sign() == '[' || m_lexer.sign() == '{')
            readAssigned(m_lexer, {}, {});
        for (Token before; m_lexer.peek().kind != Token::Kind::End && m_bytesLeft > 0;) {
            const Token token = m_lexer.take();
            if (token.kind == Token::Kind::Word)
                readAfterName(token, before);
            before = token;
        }
        // A variable that is first set to an empty list goes by the name of its grid.
        for (const NamedLiteral &other : std::as_const(m_others)) {
            if (!m_uses.contains(other.name) && !m_holders.contains(other.name)) {
                m_uses.insert(other.name, 1);
                m_grids.append(other);
            }
        }
        return m_grids;
    }

private:
    QByteArrayView bytes() const { return m_lexer.bytes(); }
    QString textOf(ByteRange range) const { return QString::fromUtf8(range.in(bytes())); }

    /// Whether `before` ends a type, as "int", "char *" and "vector<int>" do.
    bool isDeclared(const Token &name, const Token &before) const
    {
        const bool isOnSameLine = !ByteRange{before.range.end, name.range.begin}.in(bytes()).contains('\n');
        const bool endsType = before.kind == Token::Kind::Word
            || (before.kind == Token::Kind::Sign && QByteArrayView("*>]").contains(bytes()[before.range.begin]));
        return m_language == Language::CLike && isOnSameLine && endsType;
    }

    /// As in "LEVEL: list[str] =". It leaves the lexer at the equals sign, or where it was.
    void skipAnnotation(Lexer &lexer) const
    {
        constexpr int mostTokens = 24;
        Lexer ahead = lexer;
        if (!ahead.skip(':'))
            return;
        const int begin = ahead.takenEnd();
        for (int count = 0; count < mostTokens && ahead.sign() != '='; ++count)
            ahead.take();
        static const QRegularExpression type(R"(^ *(str|string|list|[\w.]+ *[\[<][\w\[\]<>, .|]*) *$)");
        if (ahead.sign() == '=' && textOf({begin, ahead.peek().range.begin}).contains(type))
            lexer = ahead;
    }

    void readAfterName(const Token &word, const Token &before)
    {
        Lexer lexer = m_lexer;
        std::vector<ByteRange> brackets = readDimensions(lexer);
        skipAnnotation(lexer);
        if (lexer.peek().range.in(bytes()) == "PROGMEM")
            lexer.take();
        const bool isDeclaration = isDeclared(word, before);
        const bool isAssigned = lexer.skip('=') && lexer.sign() != '=' && lexer.sign() != '>';
        if (!isAssigned && (!isDeclaration || lexer.sign() != '{'))
            return;

        QString name = textOf(word.range);
        if (!isDeclaration) {
            static const QRegularExpression quotes(R"(^["']|["']$)");
            for (const ByteRange subscript : std::exchange(brackets, {})) {
                const QString key = textOf(subscript);
                name += key.contains(quotes) ? '.' + QString(key).remove(quotes) : '[' + key + ']';
            }
        }
        // Without an equals sign it may as well be the body of a class.
        Lexer inside = lexer;
        inside.take();
        if (isAssigned || inside.sign() == '{' || inside.peek().kind == Token::Kind::String)
            readAssigned(lexer, name, brackets);
        if (isDeclaration && !m_grids.isEmpty() && m_grids.last().range.begin > word.range.begin)
            m_grids.last().isSizeFixed |= hasSizedType(word);
    }

    /// As std::array has.
    bool hasSizedType(const Token &name) const
    {
        constexpr int longestType = 200;
        const QByteArray type =
            ByteRange{std::max(name.range.begin - longestType, 0), name.range.begin}.in(bytes()).toByteArray();
        return type.sliced(type.lastIndexOf('\n') + 1).contains("array<");
    }

    void readAssigned(Lexer lexer, const QString &name, const std::vector<ByteRange> &declared)
    {
        const int begin = lexer.peek().range.begin;
        const Value value = readValue(lexer);
        m_bytesLeft -= lexer.peek().range.begin - begin;
        if (value.kind == Value::Kind::Expression)
            return;
        const qsizetype known = m_grids.size();
        const std::vector<ByteRange> &dimensions = value.dimensions.empty() ? declared : value.dimensions;
        collect(value, {name, value.range}, dimensions, true);
        if (m_grids.size() == known)
            return m_others.append({name, value.range});
        // An operator is taken in, so that the literal is seen not to be the whole value.
        if (value.trailer && m_grids.last().range == value.range)
            m_grids.last().range.end = *value.trailer + 1;
        m_holders.insert(name);
        m_lexer = lexer;
    }

    void collect(const Value &value, NamedLiteral literal, std::span<const ByteRange> dimensions, bool ownsDimensions)
    {
        literal.range = value.range;
        literal.kind = GridLiteral::kindOf(value, bytes());
        if (literal.kind)
            return add(literal, value, dimensions, ownsDimensions);
        for (const Value &item : value.items) {
            NamedLiteral inner = literal;
            if (item.key.isEmpty()) {
                inner.name += '[' + QString::number(item.index) + ']';
                inner.list = value.numbers.empty() ? std::optional(value.range) : std::nullopt;
                inner.index = item.index;
                inner.isCountFixed = !dimensions.empty() && dimensions.front().size() > 0;
            } else {
                inner.name += (inner.name.isEmpty() ? "" : ".") + item.key;
            }
            collect(item, inner, dimensions.subspan(dimensions.empty() ? 0 : 1), false);
        }
    }

    void add(NamedLiteral literal, const Value &value, std::span<const ByteRange> dimensions, bool ownsDimensions)
    {
        // One buffer holds all the rows of a string, whose number its size does not give.
        const bool isFollowable = ownsDimensions && value.kind == Value::Kind::List;
        for (size_t axis = 0; axis < std::min(dimensions.size(), literal.dimensions.size()); ++axis) {
            const ByteRange range = dimensions[axis];
            if (isFollowable && range.in(bytes()).toInt() > 0)
                literal.dimensions[axis] = range;
            else
                literal.isSizeFixed |= range.size() > 0;
        }
        // A name is part of a path.
        static const QRegularExpression unfit(R"([/\\#])");
        literal.name.replace(unfit, "_");
        if (const int use = ++m_uses[literal.name]; use > 1)
            literal.name += '~' + QString::number(use);
        m_grids.append(literal);
    }

    Lexer m_lexer;
    Language m_language;
    /// A value with no grid in it is searched again, for the assignments in its functions. Not without end, though.
    qint64 m_bytesLeft = limits::nesting * m_lexer.bytes().size();
    QList<NamedLiteral> m_grids;
    QList<NamedLiteral> m_others;
    QHash<QString, int> m_uses;
    QSet<QString> m_holders; ///< the names that have grids in them
};

} // namespace

QList<NamedLiteral> findLiterals(QByteArrayView bytes, Language language)
{
    return LiteralSearch(bytes, language).run();
}

} // namespace tw::source
