#include "core/text/source/list_edit.h"

#include "core/text/limits.h"

#include <QSet>

namespace tw::source {

namespace {

/// What stands between an item and the next, or the closing bracket.
struct Gap
{
    QByteArray beforeComma;
    QByteArray remark;  ///< up to the last line break
    QByteArray spacing; ///< from there on

    bool hasRemark() const { return !remark.trimmed().isEmpty(); }
    bool breaksLine() const { return spacing.contains('\n'); }
};

Gap gapOf(QByteArrayView bytes, ByteRange range, std::optional<int> comma)
{
    const QByteArray tail = ByteRange{comma ? *comma + 1 : range.begin, range.end}.in(bytes).toByteArray();
    qsizetype split = tail.lastIndexOf('\n');
    if (split < 0)
        split = tail.trimmed().isEmpty() ? 0 : tail.size();
    else if (split > 0 && tail[split - 1] == '\r')
        --split;
    return {ByteRange{range.begin, comma.value_or(range.begin)}.in(bytes).toByteArray(), tail.first(split),
            tail.sliced(split)};
}

/// One after each item.
QList<Gap> gapsOf(const Value &list, QByteArrayView bytes)
{
    QList<Gap> gaps;
    for (size_t index = 0; index < list.items.size(); ++index) {
        const Value &item = list.items[index];
        const int next = index + 1 < list.items.size() ? list.items[index + 1].whole.begin : list.range.end - 1;
        gaps.append(gapOf(bytes, {item.whole.end, next}, item.comma));
    }
    return gaps;
}

/// The comments of the items that have gone, from `index` to the next that is kept.
QByteArray orphansFrom(int index, const QList<Gap> &gaps, const QSet<int> &kept)
{
    QByteArray remarks;
    for (; index < gaps.size() && !kept.contains(index); ++index)
        remarks += gaps[index].hasRemark() ? gaps[index].remark : QByteArray();
    return remarks;
}

} // namespace

QByteArray withItems(const Value &list, QByteArrayView bytes, const QList<NewItem> &items)
{
    const int count = sizeOf(list.items);
    const QList<Gap> gaps = gapsOf(list, bytes);
    const ByteRange opening{list.range.begin, list.items.front().whole.begin};
    QByteArray usualSpacing = gapOf(bytes, {opening.begin + 1, opening.end}, {}).spacing;
    if (count > 1)
        usualSpacing = gaps[count - 2].spacing;
    const QByteArray lineBreak = bytes.contains("\r\n") ? "\r\n" : "\n";

    QSet<int> kept;
    for (const NewItem &item : items)
        kept.insert(item.old.value_or(-1));

    QByteArray text = opening.in(bytes).toByteArray();
    if (const QByteArray remarks = orphansFrom(0, gaps, kept); !remarks.isEmpty())
        text += remarks.trimmed() + (usualSpacing.contains('\n') ? usualSpacing : lineBreak);
    for (qsizetype index = 0; index < items.size(); ++index) {
        const std::optional<int> old = items[index].old;
        const bool isLast = index + 1 == items.size();
        Gap gap = old ? gaps[*old] : Gap();
        gap.remark += old ? orphansFrom(*old + 1, gaps, kept) : QByteArray();
        const bool neededBreak = gap.breaksLine() || (old && gap.remark != gaps[*old].remark);
        if (isLast || old.value_or(count - 1) == count - 1)
            gap.spacing = isLast ? gaps.last().spacing : usualSpacing;
        if (gap.hasRemark() && neededBreak && !gap.breaksLine())
            gap.spacing.prepend(lineBreak);
        const bool hasComma = !isLast || list.items.back().comma;
        text += items[index].text + gap.beforeComma + (hasComma ? "," : "") + gap.remark + gap.spacing;
    }
    return text + bytes[list.range.end - 1];
}

} // namespace tw::source
