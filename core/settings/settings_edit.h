#pragma once

#include "core/files/file_changes.h"
#include "core/text/yaml_edit.h"

namespace tw {

/// The project file's text after these changes. Its comments, order, style and spelling of keys are kept.
Result<Text> editSettings(const Text &project, const QList<YamlChange> &changes);

/// The same, to the file at `path`, which is made if need be. Empty if the file is already so.
Result<FileChanges> planSettingsEdit(const QString &path, const QList<YamlChange> &changes);

/// A list or a mapping to be written on one line.
YamlValue inFlow(YamlValue collection);
YamlValue numberList(const QList<int> &numbers);
YamlValue wordList(const QStringList &words);

} // namespace tw
