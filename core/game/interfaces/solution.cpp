#include "core/game/interfaces/solution.h"

#include "core/game/game.h"

#include <QFileInfo>

namespace tw {

Message Assumptions::describe() const
{
    constexpr int mostNamed = 12;
    QStringList notable;
    for (const Figure &figure : figures) {
        if (figure.isNotable)
            notable.append(figure.key + ' ' + figure.value.toString());
    }

    Message sentence;
    if (!notable.isEmpty())
        sentence = project.isEmpty()
            ? Message::tr("Assumes the course's physics, since there is no tilewright.yaml: %1.")
                  .arg(notable.join(", "))
            : Message::tr("With %1, it assumes: %2.").arg(QFileInfo(project).fileName()).arg(notable.join(", "));
    if (leftOut.isEmpty())
        return sentence;
    const QString more = leftOut.size() > mostNamed ? ", …" : "";
    return sentence.then(Message::tr("Left out: %1.").arg(leftOut.mid(0, mostNamed).join(", ") + more));
}

QStringList wordsOf(Reliances reliances)
{
    QStringList words;
    for (int bit = 0; const char *word : {"sword", "arrow", "boomerang", "stomp", "platform", "luck"}) {
        if (reliances.testFlag(Reliance(1 << bit++)))
            words.append(word);
    }
    return words;
}

QList<Cell> Solution::unreachable(std::string_view kind) const
{
    QList<Cell> cells;
    for (const Target &target : targets) {
        if (target.reachable == Verdict::No && target.kind == kind)
            cells.append(target.cell);
    }
    return cells;
}

QList<Assumptions::Figure> Assumptions::figuresOf(const Map &map)
{
    QList<Figure> figures;
    for (const ParameterGroup &group : map.game->schema.groups) {
        for (const Parameter *parameter : group.key.isEmpty() ? QList<const Parameter *>() : group.parameters) {
            const ParameterValue value = map.settings.values.value(*parameter, map.settings.cellSide);
            figures.append({group.key, parameter->key, parameter->toVariant(value),
                            map.settings.values[*parameter] != parameter->byDefault});
        }
    }
    return figures;
}

Message describeUndecided(const Budget &budget)
{
    return budget.isSpent()
        ? Message::tr("Time ran out with neither a winning run nor a proof that there is none.")
        : Message::tr("No way to win was found that keeps clear of the tiles whose meaning is not known.");
}

Budget Budget::share(int parts, int taken) const
{
    Budget part = *this;
    if (!deadline.isForever())
        part.deadline.setRemainingTime(deadline.remainingTime() * taken / parts);
    return part;
}

} // namespace tw
