#pragma once

#include "core/text/text.h"

#include <optional>

class QFileDevice;
class QIODevice;

namespace tw {

/// The system's words for the file's last error, less the full stop that Windows ends them with.
Message errorOf(const QFileDevice &file);

struct ReadFailure
{
    enum class Cause { Unreadable, TooLarge };

    Cause cause = Cause::Unreadable;
    Message message;
};

// Each function that takes a path also takes an Address.

/// Reads regular files only, so that a pipe or a device cannot hang the caller.
Result<QByteArray, ReadFailure> readBytes(const QString &path);
Result<Text, ReadFailure> readText(const QString &path);
Result<Text, ReadFailure> readText(QIODevice &device);

struct WriteFailure
{
    enum class Cause {
        Unwritable,
        ReplacementRefused, ///< the file itself is writable, so writeInPlace() may work
    };

    Cause cause = Cause::Unwritable;
    Message message;
};

/// Leaves the old file or the new one, whole. Keeps the permissions and, where the system allows, the
/// owner, and follows a symbolic link. Other hard links to the file keep the old content.
[[nodiscard]] std::optional<WriteFailure> writeAtomically(const QString &path, const QByteArray &bytes);
/// Not atomic: only for folders that refuse the above, and only with the user's consent.
[[nodiscard]] std::optional<WriteFailure> writeInPlace(const QString &path, const QByteArray &bytes);

} // namespace tw
