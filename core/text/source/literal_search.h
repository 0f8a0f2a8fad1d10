#pragma once

#include "core/text/source/source_file.h"

namespace tw::source {

/// Every grid that is assigned to a name, or lies in the lists and records that are. Any other list or string that is
/// assigned to a name is there too, with no kind.
QList<NamedLiteral> findLiterals(QByteArrayView bytes, Language language);

} // namespace tw::source
