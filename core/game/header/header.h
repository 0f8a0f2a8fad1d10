#pragma once

#include "core/text/yaml_edit.h"

namespace tw {

/// The lines above the rows, read as their author meant them.
struct Header
{
    enum class Slip {
        MissingSpace, ///< "width:20"
        WrongSign,    ///< "width = 20" or "width 20"
        Indented,     ///< one top-level key further right than the rest
        Title,        ///< a line with no key
    };

    /// A line that is not YAML, though its meaning is plain.
    struct Repair
    {
        int line = 0;
        Slip slip = Slip::Title;
    };

    QStringList lines; ///< with the repairs made; the nodes' places refer to these
    QString indent;    ///< of the whole file; `lines` has spaces for it, since YAML takes no tabs
    QList<Repair> repairs;
    YamlNode root;
    std::optional<YamlError> error; ///< if set, `root` has only the simple top-level entries

    /// `indent` is that of the whole file.
    static Header read(const Text &text, int lineCount, const QString &indent);

    /// One of `lines` as the file would have it.
    QString withIndent(const QString &line) const;

    /// Makes the changes in `text`, whose header this is. Of a header that does not parse, only
    /// the entries in `root` can be set.
    Result<Text> edited(Text text, const QList<YamlChange> &changes) const;
};

/// Whether the line sets width or height, however badly.
bool isSizeLine(const QString &line);

} // namespace tw
