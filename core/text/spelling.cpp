#include "core/text/spelling.h"

#include <numeric>

namespace tw {

namespace {

/// The fewest letters to add, remove or replace.
qsizetype editDistance(const QString &from, const QString &to)
{
    QList<qsizetype> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = costs[0]++;
        for (qsizetype index = 1; index < costs.size(); ++index) {
            const qsizetype replaced = diagonal + (letter == to[index - 1] ? 0 : 1);
            diagonal = std::exchange(costs[index], std::min({replaced, costs[index] + 1, costs[index - 1] + 1}));
        }
    }
    return costs.last();
}

} // namespace

Message didYouMean(const QString &written, const QStringList &words)
{
    constexpr int longestWord = 40;
    const QString start = written.left(longestWord).toLower();
    const auto distance = [&](const QString &word) { return editDistance(start, word); };
    const auto nearest = std::ranges::min_element(words, {}, distance);
    if (nearest == words.end() || 2 * distance(*nearest) > std::max(nearest->size(), start.size()))
        return {};
    return Message::tr("Did you mean “%1”?").arg(*nearest);
}

} // namespace tw
