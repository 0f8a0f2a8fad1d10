#pragma once

#include "core/text/text.h"

#include <QStringList>

namespace tw::probe {

/// The game's Python files, in a stable order.
QStringList codeFilesIn(const QString &folder);

/// The code in a folder as it is now. Nothing of it is run.
struct GameCode
{
    QStringList files;
    QByteArray digest;
    bool importsArcade = false;
    size_t settingsStamp = 0; ///< of the project file beside it

    static GameCode of(const QString &folder);

    /// The same for as long as neither the level nor the code changes. It is stored, so its recipe is fixed.
    QString stampOf(const Text &level) const;
};

} // namespace tw::probe
