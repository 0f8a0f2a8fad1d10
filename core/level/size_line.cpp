#include "core/level/size_line.h"

#include <QRegularExpression>

namespace tw {

namespace {

const QRegularExpression &digits()
{
    static const QRegularExpression pattern("[0-9]+");
    return pattern;
}

QList<int> numbersIn(const QString &line)
{
    QList<int> numbers;
    for (const QRegularExpressionMatch &match : digits().globalMatch(line))
        numbers.append(match.captured().toInt());
    return numbers;
}

} // namespace

bool statesSize(const QString &line, QSize size)
{
    const QList<int> numbers = numbersIn(line);
    return numbers == QList{size.width(), size.height()} || numbers == QList{size.height(), size.width()};
}

void followResize(Text &text, int lineCount, QSize before, QSize after)
{
    constexpr int mostLines = 100;
    for (int first = 0; before != after && first < std::min(lineCount, mostLines); ++first) {
        const bool isOnTwoLines = numbersIn(text.line(first)).size() == 1 && first + 1 < lineCount;
        const QString old = text.lines(first, isOnTwoLines ? 2 : 1).join('\n');
        if (!statesSize(old, before))
            continue;
        const QSize stated = numbersIn(old).first() == before.width() ? after : after.transposed();
        const QStringList around = old.split(digits());
        const QStringList lines = QString(around[0] + QString::number(stated.width()) + around[1]
                                          + QString::number(stated.height()) + around[2])
                                      .split('\n');
        return text.replace(first, sizeOf(lines), lines);
    }
}

} // namespace tw
