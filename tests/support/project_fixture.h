#pragma once

#include "tests/support/editor_fixture.h"

namespace tw::test {

/// Three levels, a to c, each leading to the next, and one under tests/.
void writeGame(const Folder &folder);

/// Types this into the next dialog, and accepts it.
void expectName(Editor &editor, const QString &name);

} // namespace tw::test
