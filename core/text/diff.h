#pragma once

#include "core/text/text.h"

namespace tw {

/// `removed` lines from `before` on became `added` lines from `after` on.
struct Hunk
{
    int before = 0;
    int removed = 0;
    int after = 0;
    int added = 0;
};

/// The hunks in order. They are not always minimal: past a few hundred changed lines they are coarse,
/// and changed stretches of equal length are compared line by line.
QList<Hunk> diffLines(const QList<QByteArray> &before, const QList<QByteArray> &after);

/// Takes the lines at the start of `text` from `before` to `after`. Equal lines keep their bytes.
void rewriteLines(Text &text, const QStringList &before, const QStringList &after);

/// `mine` with the changes that lead from `base` to `theirs`. Nothing if both have changed a line, and differently.
std::optional<Text> mergeLines(const Text &base, const Text &mine, const Text &theirs);

/// What `diff -u` would print, in the texts' own bytes. Empty if they are the same.
QByteArray unifiedDiff(const QString &path, const Text &before, const Text &after);

} // namespace tw
