#include "core/text/patch.h"

#include "core/text/diff.h"

#include <algorithm>

namespace tw {

Patch::Patch(const Text &before, const Text &after)
    : m_encoding{before.m_encoding, after.m_encoding}, m_marks{before.m_marks, after.m_marks}
{
    for (const Hunk &hunk : diffLines(before.m_lines, after.m_lines)) {
        const int paired = std::min(hunk.removed, hunk.added);
        for (int i = 0; i < paired; ++i)
            addSplices(hunk.before + i, before.m_lines[hunk.before + i], after.m_lines[hunk.after + i]);
        if (hunk.removed != hunk.added) {
            m_blocks.append({{hunk.before + paired, hunk.after + paired},
                             {before.m_lines.mid(hunk.before + paired, hunk.removed - paired),
                              after.m_lines.mid(hunk.after + paired, hunk.added - paired)}});
        }
    }
}

void Patch::addSplices(int line, QByteArrayView before, QByteArrayView after)
{
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    before = before.sliced(head);
    after = after.sliced(head);
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    m_splices.append({line, head, {before.chopped(tail).toByteArray(), after.chopped(tail).toByteArray()}});
}

Text Patch::applied(Text before) const
{
    splice(before, Before, After);
    swapBlocks(before, Before, After);
    return before;
}

Text Patch::reverted(Text after) const
{
    swapBlocks(after, After, Before);
    splice(after, After, Before);
    return after;
}

qsizetype Patch::weight() const
{
    qsizetype bytes = 0;
    for (const Side side : {Before, After}) {
        for (const Splice &splice : m_splices)
            bytes += splice.bytes[side].size();
        for (const Block &block : m_blocks)
            bytes += block.lines[side].join().size();
    }
    return bytes;
}

void Patch::splice(Text &text, Side from, Side to) const
{
    for (const Splice &splice : m_splices)
        text.m_lines[splice.line].replace(splice.offset, splice.bytes[from].size(), splice.bytes[to]);
    text.m_encoding = m_encoding[to];
    text.m_marks = m_marks[to];
}

void Patch::swapBlocks(Text &text, Side from, Side to) const
{
    for (const Block &block : m_blocks) {
        const int line = block.line[to];
        text.m_lines.remove(line, block.lines[from].size());
        text.m_lines.insert(line, block.lines[to].size(), {});
        std::ranges::copy(block.lines[to], text.m_lines.begin() + line);
    }
}

} // namespace tw
