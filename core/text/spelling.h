#pragma once

#include "core/text/message.h"

#include <QStringList>

namespace tw {

/// Names the word that `written` is nearest to. Empty if it is near none.
Message didYouMean(const QString &written, const QStringList &words);

} // namespace tw
