#pragma once

#include "core/project/draft/map_survey.h"

namespace tw {

/// What the surveyed maps agree that their game allows: one line for each group of parameters.
QList<Guess> guessDialect(const MapSurvey &survey);

} // namespace tw
