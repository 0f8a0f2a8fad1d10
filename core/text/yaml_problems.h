#pragma once

#include "core/text/message.h"

namespace tw {

/// One of libyaml's problem strings as a clause for a beginner. The rarest stay in its own words.
Message explainYamlProblem(const char *problem);

} // namespace tw
