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

} // namespace

QByteArray withItems(const Value &list, QByteArrayView bytes, const QList<NewItem> &items)
{
    const int count = sizeOf(list.items);
    const int closer = list.range.end - 1;
    QList<Gap> gaps;
    for (int index = 0; index < count; ++index) {
        const Value &item = list.items[size_t(index)];
        const int next = index + 1 < count ? list.items[size_t(index) + 1].whole.begin : closer;
        gaps.append(gapOf(bytes, {item.whole.end, next}, item.comma));
    }
    const ByteRange opening{list.range.begin, list.items.front().whole.begin};
    QByteArray usualSpacing = gapOf(bytes, {opening.begin + 1, opening.end}, {}).spacing;
    if (count > 1)
        usualSpacing = gaps[count - 2].spacing;
    const QByteArray lineBreak = bytes.contains("\r\n") ? "\r\n" : "\n";

    QSet<int> kept;
    for (const NewItem &item : items)
        kept.insert(item.old.value_or(-1));
    // The comments of the items that have gone follow those of the item before them.
    const auto orphansFrom = [&](int index) {
        QByteArray remarks;
        for (; index < count && !kept.contains(index); ++index)
            remarks += gaps[index].hasRemark() ? gaps[index].remark : QByteArray();
        return remarks;
    };

    QByteArray text = opening.in(bytes).toByteArray();
    if (const QByteArray remarks = orphansFrom(0); !remarks.isEmpty())
        text += remarks.trimmed() + (usualSpacing.contains('\n') ? usualSpacing : lineBreak);
    for (qsizetype index = 0; index < items.size(); ++index) {
        const std::optional<int> old = items[index].old;
        const bool isLast = index + 1 == items.size();
        Gap gap = old ? gaps[*old] : Gap();
        gap.remark += old ? orphansFrom(*old + 1) : QByteArray();
        const bool neededBreak = gap.breaksLine() || (old && gap.remark != gaps[*old].remark);
        if (isLast || old.value_or(count - 1) == count - 1)
            gap.spacing = isLast ? gaps.last().spacing : usualSpacing;
        if (gap.hasRemark() && neededBreak && !gap.breaksLine())
            gap.spacing.prepend(lineBreak);
        const bool hasComma = !isLast || list.items.back().comma;
        text += items[index].text + gap.beforeComma + (hasComma ? "," : "") + gap.remark + gap.spacing;
    }
    return text + bytes[closer];
}

} // namespace tw::source
