#include "core/text/source/value.h"

#include "core/text/limits.h"

namespace tw::source {

namespace {

bool opens(char sign)
{
    return sign == '[' || sign == '{' || sign == '(';
}

bool closes(char sign)
{
    return sign == ']' || sign == '}' || sign == ')';
}

class ValueReader
{
public:
    explicit ValueReader(Lexer &lexer) : m_lexer(lexer) {}

    /// `openCalls` is given the number of parentheses that were opened before the literal.
    Value read(int depth, int &openCalls)
    {
        Value value;
        value.whole.begin = m_lexer.peek().range.begin;
        const bool mayBeLiteral = skipWrappers(value, openCalls);
        value.range.begin = m_lexer.peek().range.begin;
        if (mayBeLiteral && is(Token::Kind::String))
            readStrings(value);
        else if (mayBeLiteral && depth < limits::nesting && (m_lexer.sign() == '[' || m_lexer.sign() == '{'))
            readList(value, depth);
        value.whole.end = value.range.end = std::max(m_lexer.takenEnd(), value.range.begin);
        return value;
    }

private:
    bool is(Token::Kind kind) const { return m_lexer.peek().kind == kind; }
    QByteArrayView next() const { return m_lexer.peek().range.in(m_lexer.bytes()); }

    /// Such as "np.array(" and "new int[][]". Returns whether a literal may follow.
    bool skipWrappers(Value &value, int &openCalls)
    {
        bool isNew = false;
        bool isAfterWord = false;
        for (int angles = 0;;) {
            const char sign = m_lexer.sign();
            if (sign == '[' && isNew) {
                value.dimensions = readDimensions(m_lexer);
                return m_lexer.sign() == '{';
            }
            const bool isInName = is(Token::Kind::Word) || sign == '.' || sign == ':' || sign == '<';
            if (!isInName && sign != '(' && (angles == 0 || is(Token::Kind::End) || sign == ';'))
                return !isAfterWord || sign == '{';
            // Two words in a row are the end of one statement and the start of the next.
            if (is(Token::Kind::Word) && isAfterWord && !isNew)
                return false;
            isNew = sign != '(' && (isNew || next() == "new");
            isAfterWord = is(Token::Kind::Word);
            angles += int(sign == '<') - int(sign == '>');
            openCalls += int(sign == '(');
            m_lexer.take();
        }
    }

    void readStrings(Value &value)
    {
        value.kind = Value::Kind::Text;
        while (is(Token::Kind::String)) {
            value.strings.push_back(m_lexer.take());
            Lexer ahead = m_lexer;
            const bool isJoined = ahead.skip('+') || (ahead.skip('.') && ahead.skip('.'));
            if (isJoined && ahead.peek().kind == Token::Kind::String)
                m_lexer = ahead;
        }
    }

    void readList(Value &list, int depth)
    {
        m_lexer.take();
        for (int index = 0; !closes(m_lexer.sign()); ++index) {
            if (is(Token::Kind::End))
                return;
            if (readLoneNumber(list))
                continue;
            Value &item = list.items.emplace_back(readItem(depth + 1));
            item.index = index;
            if (m_lexer.sign() == ',')
                item.comma = m_lexer.take().range.begin;
        }
        m_lexer.take();
        list.kind = Value::Kind::List;
    }

    bool readLoneNumber(Value &list)
    {
        if (!is(Token::Kind::Number))
            return false;
        const Lexer before = m_lexer;
        const ByteRange number = m_lexer.take().range;
        if (m_lexer.skip(',') || closes(m_lexer.sign())) {
            list.numbers.push_back(number);
            return true;
        }
        m_lexer = before;
        return false;
    }

    /// Of `key:`, `"key":` or `key =`. Empty if there is none.
    QString readKey()
    {
        Lexer ahead = m_lexer;
        const Token key = ahead.take();
        const bool hasSign = ahead.skip(':') || ahead.skip('=');
        if (key.kind == Token::Kind::Sign || !hasSign || ahead.sign() == ':' || ahead.sign() == '=')
            return {};
        m_lexer = ahead;
        return QString::fromUtf8((key.kind == Token::Kind::String ? key.content : key.range).in(m_lexer.bytes()));
    }

    Value readItem(int depth)
    {
        const int begin = m_lexer.peek().range.begin;
        const QString key = readKey();
        int open = 0;
        Value item = read(depth, open);
        while (open > 0 && m_lexer.skip(')'))
            --open;
        while (!is(Token::Kind::End) && (open > 0 || (m_lexer.sign() != ',' && !closes(m_lexer.sign())))) {
            item.trailer = item.trailer.value_or(m_lexer.peek().range.begin);
            open += int(opens(m_lexer.sign())) - int(closes(m_lexer.sign()));
            m_lexer.take();
        }
        item.key = key;
        item.whole = {begin, std::max(m_lexer.takenEnd(), begin)};
        return item;
    }

    Lexer &m_lexer;
};

} // namespace

Value readValue(Lexer &lexer)
{
    int openCalls = 0;
    Value value = ValueReader(lexer).read(0, openCalls);
    if (const char sign = lexer.sign(); sign == '*' || sign == '+' || sign == '%')
        value.trailer = lexer.peek().range.begin;
    return value;
}

std::vector<ByteRange> readDimensions(Lexer &lexer)
{
    std::vector<ByteRange> dimensions;
    while (lexer.skip('[')) {
        do {
            const int begin = lexer.peek().range.begin;
            while (lexer.peek().kind != Token::Kind::End && !QByteArrayView(",[]{};").contains(lexer.sign()))
                lexer.take();
            dimensions.push_back({begin, std::max(lexer.takenEnd(), begin)});
        } while (lexer.skip(','));
        if (!lexer.skip(']'))
            break;
    }
    return dimensions;
}

} // namespace tw::source
