#pragma once

#include "core/text/yaml_edit.h"

namespace tw {

/// One item of a list of words, as the list is to become.
struct YamlListItem
{
    QString value;
    std::optional<int> origin{}; ///< its index before; none if it is new
    bool isMoved = false;        ///< the others keep their order
};

/// The document's lines with `list`, a list of scalars in them, made to hold `items`.
///
/// An item on a line of its own takes its quotes along, and the comments beside it and just above it. Comments that a
/// blank line sets off are headings, and stay.
Result<QStringList> rearrangeYamlList(const QStringList &lines, const YamlNode &list, const QList<YamlListItem> &items);

} // namespace tw
