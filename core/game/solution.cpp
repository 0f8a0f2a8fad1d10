#include "core/game/solution.h"

#include <QFileInfo>

namespace tw {

Message Assumptions::describe() const
{
    constexpr int mostNamed = 12;
    QStringList figures;
    for (const auto &[key, value] : physics)
        figures.append(key + ' ' + value.toString());

    Message sentence;
    if (!figures.isEmpty())
        sentence = project.isEmpty()
            ? Message::tr("Assumes the course's physics, since there is no tilewright.yaml: %1.")
                  .arg(figures.join(", "))
            : Message::tr("Assumes the physics of %1: %2.").arg(QFileInfo(project).fileName()).arg(figures.join(", "));
    if (leftOut.isEmpty())
        return sentence;
    const QString more = leftOut.size() > mostNamed ? ", …" : "";
    return sentence.then(Message::tr("Left out: %1.").arg(leftOut.mid(0, mostNamed).join(", ") + more));
}

} // namespace tw
