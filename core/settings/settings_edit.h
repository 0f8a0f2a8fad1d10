#pragma once

#include "core/files/file_changes.h"
#include "core/settings/settings.h"
#include "core/text/yaml_edit.h"
#include "core/text/yaml_list.h"

namespace tw {

/// The project file's text after these changes. Its comments, order, style and spelling of keys are kept.
Result<Text> editSettings(const Text &project, const QList<YamlChange> &changes);

/// The same for the list of words under a top-level key, which is made if need be.
Result<Text> rearrangeSettingsList(const Text &project, const QString &key, const QList<YamlListItem> &items);

/// The same, to the file at `path`, which is made if need be. Empty if the file is already so.
Result<FileChanges> planSettingsEdit(const QString &path, const QList<YamlChange> &changes);

/// Takes one word out of "guessed", and the key too if that was its last.
YamlChange confirming(const Settings &settings, Guessed subject);

/// A list or a mapping to be written on one line.
YamlValue inFlow(YamlValue collection);
/// The key of a tile that gives it this shape, and its value: "box" if that will do, and otherwise "shape".
std::pair<QString, YamlValue> shapeField(const Shape &shape);

/// What "image" is for this picture.
YamlValue imageValue(const PictureName &picture);

YamlValue numberList(const QList<int> &numbers);
YamlValue wordList(const QStringList &words);
/// As a project file has it.
YamlValue parameterValue(const Parameter &parameter, const ParameterValue &value);

} // namespace tw
