#pragma once

#include "core/formats/course/layout.h"
#include "core/game/header/header_findings.h"
#include "core/level/diagnostic.h"
#include "core/text/pyyaml.h"

namespace tw::course {

/// Separators, sizes, trailing spaces and encoding.
void checkBody(const Level &level, Strictness strictness, Diagnostics &found);

/// The header's syntax, style and spelling.
void checkHeader(const Level &level, Strictness strictness, Diagnostics &found);

/// A matter of style, as severe as the loader makes it.
inline Code styleCode(Code code, Strictness strictness)
{
    return strictness == Strictness::Strict ? code.as(Severity::Error) : code;
}

} // namespace tw::course
