#include "core/text/diff.h"

#include <optional>
#include <span>

namespace tw {
namespace {

using RawLines = std::span<const QByteArray>;

bool sameLine(const QByteArray &a, const QByteArray &b)
{
    return a.size() == b.size() && (a.constData() == b.constData() || a == b);
}

void addHunk(QList<Hunk> &hunks, Hunk hunk)
{
    if (!hunks.isEmpty() && hunks.last().before + hunks.last().removed == hunk.before) {
        hunks.last().removed += hunk.removed;
        hunks.last().added += hunk.added;
    } else {
        hunks.append(hunk);
    }
}

/// Myers' algorithm, which gives up past a number of changes to stay linear.
std::optional<QList<Hunk>> shortestDiff(RawLines a, RawLines b)
{
    constexpr int maxChanges = 300;
    using Furthest = std::array<int, 2 * maxChanges + 3>;
    const auto on = [](auto &furthest, int diagonal) -> auto & {
        return *(furthest.begin() + maxChanges + 1 + diagonal);
    };
    const auto inserts = [&](const Furthest &furthest, int diagonal, int changes) {
        return diagonal == -changes || (diagonal != changes && on(furthest, diagonal - 1) < on(furthest, diagonal + 1));
    };

    std::vector<Furthest> history;
    Furthest furthest{};
    for (int changes = 0; changes <= maxChanges; ++changes) {
        history.push_back(furthest);
        for (int diagonal = -changes; diagonal <= changes; diagonal += 2) {
            int x = inserts(furthest, diagonal, changes) ? on(furthest, diagonal + 1) : on(furthest, diagonal - 1) + 1;
            while (x < sizeOf(a) && x - diagonal < sizeOf(b) && sameLine(a[size_t(x)], b[size_t(x - diagonal)]))
                ++x;
            on(furthest, diagonal) = x;
            if (x < sizeOf(a) || x - diagonal < sizeOf(b))
                continue;

            QList<Hunk> steps;
            for (int step = changes, at = diagonal; step > 0; --step) {
                const bool inserted = inserts(history[size_t(step)], at, step);
                at += inserted ? 1 : -1;
                const int before = on(history[size_t(step)], at);
                steps.prepend({before, int(!inserted), before - at, int(inserted)});
            }
            QList<Hunk> hunks;
            for (const Hunk &step : steps)
                addHunk(hunks, step);
            return hunks;
        }
    }
    return std::nullopt;
}

QList<Hunk> pairwiseDiff(RawLines a, RawLines b)
{
    QList<Hunk> hunks;
    const int shared = std::min(sizeOf(a), sizeOf(b));
    for (int i = 0; i < shared; ++i) {
        if (!sameLine(a[size_t(i)], b[size_t(i)]))
            addHunk(hunks, {i, 1, i, 1});
    }
    if (a.size() != b.size())
        addHunk(hunks, {shared, sizeOf(a) - shared, shared, sizeOf(b) - shared});
    return hunks;
}

/// As patch cuts them: at each line feed, whatever the encoding.
QList<QByteArray> patchLines(const Text &text)
{
    QList<QByteArray> lines = text.bytes().split('\n');
    const QByteArray unended = lines.takeLast();
    for (QByteArray &line : lines)
        line += '\n';
    if (!unended.isEmpty())
        lines.append(unended);
    return lines;
}

/// As git writes it: a tab ends a name with spaces, and an awkward name is quoted as in C.
QByteArray nameInDiff(const QString &path)
{
    const QByteArray name = path.toUtf8();
    if (printable(path) == path && path.trimmed() == path && !path.contains('"') && !path.contains('\\'))
        return name.contains(' ') ? name + '\t' : name;
    QByteArray quoted;
    for (const char byte : name) {
        const bool isPlain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
        quoted += isPlain ? QByteArray(1, byte) : '\\' + QByteArray::number(uchar(byte), 8).rightJustified(3, '0');
    }
    return '"' + quoted + '"';
}

void printLines(QByteArray &out, char sign, const QList<QByteArray> &lines, int first, int end)
{
    for (int index = first; index < end; ++index) {
        out += sign + lines[index];
        if (!lines[index].endsWith('\n'))
            out += "\n\\ No newline at end of file\n";
    }
}

QByteArray lineRange(int first, int count)
{
    return QByteArray::number(count == 0 ? first : first + 1) + ',' + QByteArray::number(count);
}

} // namespace

QList<Hunk> diffLines(const QList<QByteArray> &before, const QList<QByteArray> &after)
{
    RawLines a(before.constData(), size_t(before.size()));
    RawLines b(after.constData(), size_t(after.size()));
    int skipped = 0;
    for (; !a.empty() && !b.empty() && sameLine(a.front(), b.front()); ++skipped) {
        a = a.subspan(1);
        b = b.subspan(1);
    }
    while (!a.empty() && !b.empty() && sameLine(a.back(), b.back())) {
        a = a.first(a.size() - 1);
        b = b.first(b.size() - 1);
    }
    const std::optional<QList<Hunk>> shortest = a.size() == b.size() ? std::nullopt : shortestDiff(a, b);
    QList<Hunk> hunks = shortest ? *shortest : pairwiseDiff(a, b);
    for (Hunk &hunk : hunks) {
        hunk.before += skipped;
        hunk.after += skipped;
    }
    return hunks;
}

void rewriteLines(Text &text, const QStringList &before, const QStringList &after)
{
    for (const Hunk &hunk : diffLines(Text::fromLines(before).rawLines(), Text::fromLines(after).rawLines()))
        text.replace(hunk.after, hunk.removed, after.mid(hunk.after, hunk.added));
}

std::optional<Text> mergeLines(const Text &base, const Text &mine, const Text &theirs)
{
    if (mine.bytes() == base.bytes())
        return theirs;
    const QList<Hunk> myHunks = diffLines(base.rawLines(), mine.rawLines());
    // From the bottom up, so that the line numbers still to be used stay true.
    QList<Hunk> theirHunks = diffLines(base.rawLines(), theirs.rawLines());
    std::ranges::reverse(theirHunks);
    Text merged = mine;
    for (const Hunk &their : std::as_const(theirHunks)) {
        const QStringList lines = theirs.lines(their.after, their.added);
        int shift = 0;
        bool isMadeAlready = false;
        for (const Hunk &my : myHunks) {
            if (my.before == their.before && my.removed == their.removed && mine.lines(my.after, my.added) == lines)
                isMadeAlready = true;
            else if (my.before + my.removed <= their.before)
                shift += my.added - my.removed;
            else if (my.before < their.before + their.removed)
                return std::nullopt;
        }
        if (!canEncode(lines.join(' '), mine.encoding()))
            return std::nullopt;
        if (!isMadeAlready)
            merged.replace(their.before + shift, their.removed, lines);
    }
    return merged;
}

QByteArray unifiedDiff(const QString &path, const Text &before, const Text &after)
{
    constexpr int context = 3;
    const QList<QByteArray> a = patchLines(before);
    const QList<QByteArray> b = patchLines(after);
    const QList<Hunk> hunks = diffLines(a, b);
    if (hunks.isEmpty())
        return {};

    const QByteArray name = nameInDiff(path);
    QByteArray out = "--- " + name + "\n+++ " + name + '\n';
    for (int next = 0; next < sizeOf(hunks);) {
        const int begin = std::max(hunks[next].before - context, 0);
        const int beginAfter = hunks[next].after - (hunks[next].before - begin);
        QByteArray body;
        int done = begin;
        int growth = 0;
        for (; next < sizeOf(hunks) && hunks[next].before - done <= 2 * context; ++next) {
            const Hunk &hunk = hunks[next];
            printLines(body, ' ', a, done, hunk.before);
            done = hunk.before + hunk.removed;
            printLines(body, '-', a, hunk.before, done);
            printLines(body, '+', b, hunk.after, hunk.after + hunk.added);
            growth += hunk.added - hunk.removed;
        }
        const int end = std::min(done + context, sizeOf(a));
        printLines(body, ' ', a, done, end);
        out += "@@ -" + lineRange(begin, end - begin) + " +" + lineRange(beginAfter, end - begin + growth) + " @@\n"
            + body;
    }
    return out;
}

} // namespace tw
