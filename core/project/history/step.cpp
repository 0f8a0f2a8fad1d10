#include "core/project/history/step.h"

#include "core/files/paths.h"
#include "core/text/diff.h"

namespace tw {

namespace {

/// Rewrites the parts for one file, as withFirstStepLast() needs them. Returns the index of a step that is in the way.
std::optional<qsizetype> reorderParts(Steps &steps, FileId file, const Text &present)
{
    // Each later step that touches the file, and the text that it left.
    QMap<qsizetype, Text> later;
    Text afterFirst = present;
    for (qsizetype index = steps.size() - 1; index > 0; --index) {
        if (const auto part = steps[index].parts.constFind(file); part != steps[index].parts.cend()) {
            later.insert(index, afterFirst);
            afterFirst = part->patch.reverted(afterFirst);
        }
    }
    if (later.isEmpty())
        return std::nullopt;

    Part &first = *steps.first().parts.find(file);
    if (first.oldPath == QString())
        return later.lastKey();
    const Text beforeFirst = first.patch.reverted(afterFirst);
    Text previous = beforeFirst;
    for (const auto &[index, text] : later.asKeyValueRange()) {
        const std::optional<Text> withoutFirst = mergeLines(afterFirst, text, beforeFirst);
        if (!withoutFirst)
            return index;
        steps[index].parts.find(file)->patch = Patch(previous, *withoutFirst);
        previous = *withoutFirst;
    }
    first.patch = Patch(previous, present);
    return std::nullopt;
}

} // namespace

bool Step::sharesFileWith(const Step &other) const
{
    if (other.parts.size() < parts.size())
        return other.sharesFileWith(*this);
    return std::any_of(parts.keyBegin(), parts.keyEnd(), [&](FileId file) { return other.parts.contains(file); });
}

bool Step::sharesLinksWith(const Step &other) const
{
    const QString &mine = label.relinkedFolder;
    const QString &theirs = other.label.relinkedFolder;
    const bool eitherWrites = kind == Kind::Write || other.kind == Kind::Write;
    if (mine.isEmpty() || theirs.isEmpty() || !eitherWrites)
        return false;
    return mine == theirs || isInside(mine, theirs) || isInside(theirs, mine);
}

Result<Steps, Conflict> withFirstStepLast(Steps steps, const std::function<Text(FileId)> &presentTextOf)
{
    for (qsizetype index = steps.size() - 1; index > 0; --index) {
        if (steps.first().sharesLinksWith(steps[index]))
            return Conflict{index, steps[index].parts.firstKey()};
    }
    for (const FileId file : steps.first().parts.keys()) {
        if (const std::optional<qsizetype> index = reorderParts(steps, file, presentTextOf(file)))
            return Conflict{*index, file};
    }
    steps.append(steps.takeFirst());
    return steps;
}

} // namespace tw
