#include "core/game/probe/host.h"

namespace tw::probe {

Message GameError::describe() const
{
    if (file.isEmpty())
        return Message::verbatim(message);
    return Message::tr("%1 (%2, line %3)").arg(message).arg(file).arg(line);
}

} // namespace tw::probe
