#pragma once

#include <QtGlobal>

namespace tw {

/// Orders the steps of all histories, so that Undo can take the latest of a map's and the project's. 0 is no step.
using UndoSerial = quint64;

inline UndoSerial nextUndoSerial()
{
    static UndoSerial last = 0;
    return ++last;
}

} // namespace tw
