#include "core/settings/settings_edit.h"

#include "core/text/diff.h"

namespace tw {

Result<Text> editSettings(const Text &project, const QList<YamlChange> &changes)
{
    const Result<QStringList> lines = editYaml(project.lines(), changes);
    if (!lines)
        return lines.failure();
    Text text = canEncode(lines->join(' '), project.encoding()) ? project : project.asUtf8();
    rewriteLines(text, project.lines(), *lines);
    return text;
}

} // namespace tw
