#pragma once

#include "core/formats/course/layout.h"
#include "core/game/map.h"

namespace tw::platformer {

/// A problem in the way a file is written, with the change that mends it.
struct Finding
{
    Diagnostic diagnostic;
    std::function<void(Text &)> mend{}; ///< valid for the text as checked, or mended further down
};

using Findings = std::function<void(Finding)>;

/// Separators, sizes, trailing spaces and encoding.
void checkBody(const Map &map, const Layout &layout, const Findings &report);

/// The header's syntax, style and spelling.
void checkHeader(const Map &map, const Layout &layout, const Findings &report);

/// What PyYAML, with which the user's game reads the header, rejects or reads otherwise than we do.
void checkForPyYaml(const Header &header, const Findings &report);

/// A matter of style is an error in the basic dialect, whose loaders forgive nothing.
inline Code strictIfBasic(const Map &map, Code code)
{
    return map.isBasic() ? code.as(Severity::Error) : code;
}

} // namespace tw::platformer
