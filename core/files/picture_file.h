#pragma once

#include "core/files/file_system.h"

#include <QSize>

namespace tw {

enum class PictureFormat { Png, Jpeg, Xpm, Svg, Other };

struct PictureFile
{
    PictureFormat format = PictureFormat::Other;
    QSize size{}; ///< in pixels; invalid where only drawing it would tell
};

/// Looks at a picture's structure without decoding it, which would take Qt Gui. The failure is a clause that says why
/// it cannot be drawn. Answers are remembered until the file changes.
Result<PictureFile> inspectPicture(const FileSystem &files, const QString &path);

/// Whether it has the suffix of a picture that a tile can have.
bool isPictureName(const QString &path);

} // namespace tw
