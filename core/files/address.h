#pragma once

#include "core/text/source/source_file.h"

namespace tw {

/// "FILE#NAME": a literal in a program or in JSON. Wherever files are read and written, it stands for a file whose
/// text is that literal alone. So two levels of one program, and the code around them, can change independently.
struct Address
{
    QString file;
    QString name;

    /// By its spelling alone. Nothing unless FILE has the suffix of a program or of JSON.
    static std::optional<Address> of(const QString &path);

    /// With no name, the file's.
    QString toPath() const { return name.isEmpty() ? file : file + '#' + name; }

    /// Of the file with these bytes.
    std::shared_ptr<const source::SourceFile> scan(const QByteArray &bytes) const;
};

/// The file that holds the level at this path.
QString fileOf(const QString &path);

/// Whether a level at this path is a literal: it has an address, or is a JSON file.
bool isLiteralPath(const QString &path);

/// Whether the pattern, in which only "*" is special, is this name or that of a list or record that holds it.
bool claimsName(const QString &pattern, const QString &name);

} // namespace tw
