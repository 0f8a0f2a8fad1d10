#pragma once

#include "core/text/source/value.h"

#include <QList>

namespace tw::source {

/// One item of a list that is being written anew.
struct NewItem
{
    QByteArray text;
    std::optional<int> old{}; ///< the item whose comment it takes along
};

/// The list with these items, from its opening bracket to its closing one. Every comment stays, and so do the indents
/// and a trailing comma. The list has no lone numbers, and has at least one item before and after.
QByteArray withItems(const Value &list, QByteArrayView bytes, const QList<NewItem> &items);

} // namespace tw::source
