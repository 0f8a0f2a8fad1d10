#pragma once

#include "core/text/text.h"
#include "core/text/yaml_edit.h"

namespace tw {

/// The project file's text after these changes. Its comments, order and style are kept.
Result<Text> editSettings(const Text &project, const QList<YamlChange> &changes);

} // namespace tw
