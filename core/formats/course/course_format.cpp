#include "core/formats/course/course_format.h"

#include "core/formats/course/codes.h"
#include "core/formats/course/findings.h"
#include "core/formats/course/recognition.h"
#include "core/game/header/keys.h"

namespace tw::course {
namespace {

/// The edit's header changes, and the sizes if it changes them.
QList<YamlChange> headerChanges(const Level &level, const Grid &after, const Edit &edit)
{
    QList<YamlChange> changes = edit.header;
    const auto set = [&](QStringView key, int value) {
        changes.append({YamlChange::Kind::Set, {keys::spelling(level.header, key)}, YamlValue::number(value)});
    };
    // Without a wide enough `width`, only the longest row keeps the grid from shrinking.
    const bool shrinks =
        std::max(keys::size(level.header, keys::width).value_or(0), after.content().right() + 1) != after.width();
    if (edit.reshape && (after.width() != level.grid.width() || shrinks))
        set(keys::width, after.width());
    if (after.height() != level.grid.height())
        set(keys::height, after.height());
    return changes;
}

/// Writes the separators that the file lacks or misspells, if its rows would be misread without them.
void delimitRows(Text &text, const Text &old, const Layout &before, int rowCount)
{
    const auto isExact = [&](std::optional<int> line) {
        return line && withoutTrailingSpaces(before.content(old.line(*line))) == separatorLine;
    };
    if (isExact(before.separator) && isExact(before.closing))
        return;
    const Layout now = Layout::of(text);
    if (now.firstRow == before.firstRow && now.rowCount == rowCount && now.indent == before.indent
        && isSurelyAMap(text, now))
        return;
    const QStringList separator{before.indent + separatorLine.toString()};
    text.replace(before.firstRow + rowCount, int(before.closing.has_value()), separator);
    text.replace(before.separator.value_or(before.firstRow), int(before.separator.has_value()), separator);
}

bool listsPlaces(const YamlNode &node)
{
    return node.isSequence() && !std::ranges::all_of(node.children(), &YamlNode::isScalar);
}

/// An entry of a model's header, as a new level of this size has it.
QStringList entryLike(const Header &header, const YamlNode &entry, QSize size)
{
    const QString key = YamlValue::text(entry.key()).source();
    if (keys::means(entry.key(), keys::width))
        return {key + ": " + QString::number(size.width())};
    if (keys::means(entry.key(), keys::height))
        return {key + ": " + QString::number(size.height())};
    if (keys::means(entry.key(), keys::nextMap))
        return {};
    if (listsPlaces(entry))
        return {key + ": []"};

    const int first = entry.keyNode().start().line;
    QStringList lines = header.lines.mid(first, entry.end().line - first + 1);
    lines.last().truncate(entry.end().column);
    for (QString &line : lines)
        line.remove(0, header.indent.size());
    return lines;
}

/// The entries that all of the models have, in the order and with the values of the first.
QStringList sharedHeader(const QList<Level> &models, QSize size)
{
    const Header &header = Layout::of(models.first()).header;
    const bool isUsable =
        !header.root.isFlow() && keys::find(header.root, keys::width) && keys::find(header.root, keys::height);
    if (!isUsable)
        return {QString("width: %1").arg(size.width()), QString("height: %1").arg(size.height())};

    QStringList lines;
    for (const YamlNode &entry : header.root.children()) {
        const auto hasKey = [&](const Level &model) { return bool(keys::find(model.header, entry.key())); };
        const bool isSize = keys::means(entry.key(), keys::width) || keys::means(entry.key(), keys::height);
        if (header.root.find(entry.key()) == entry && (isSize || std::ranges::all_of(models, hasKey)))
            lines += entryLike(header, entry, size);
    }
    return lines;
}

} // namespace

const Header *CourseFormat::headerOf(const Level &level) const
{
    return &Layout::of(level).header;
}

QList<Message> CourseFormat::doubtsAbout(const Level &level, bool (*isRead)(QStringView key)) const
{
    const Layout &layout = Layout::of(level);
    QList<Message> doubts;
    if (layout.header.error)
        doubts.append(Message::tr("the header, which is not valid YAML"));
    if (layout.ambiguousLine)
        doubts.append(Message::tr("the dashes on line %1").arg(*layout.ambiguousLine + 1));
    const int end = level.text.lineCount();
    for (int line = layout.closing.value_or(end); line < end; ++line) {
        if (isRead(level.text.line(line).section(':', 0, 0).trimmed()))
            return doubts << Message::tr("the keys below the rows");
    }
    return doubts;
}

bool CourseFormat::recognises(const Text &text) const
{
    constexpr int openingLines = 3;
    return std::ranges::any_of(text.lines(0, openingLines),
                               [](const QString &line) { return isSizeLine(line) && !line.front().isSpace(); });
}

Level CourseFormat::read(Text text, const Level *previous) const
{
    if (std::optional<Level> refused = refuseNonText(text))
        return *refused;
    Layout layout = Layout::of(text);
    const std::optional<YamlError> &error = layout.header.error;
    const bool isPastLimit = error && error->cause != YamlError::Cause::Syntax;
    if (!isSurelyAMap(text, layout) && !(isPastLimit && layout.separator && layout.closing))
        return Level::refused(text, codes::notAMap,
                              Message::tr("This is not a map. A map starts with “width: …” and “height: …”, and has "
                                          "its rows between two “---” lines."));
    if (isPastLimit) {
        const Message frame = error->cause == YamlError::Cause::Alias ? Message::tr("The header cannot be read: %1.")
                                                                      : Message::tr("The header is past a limit: %1.");
        return Level::refused(text, codes::tooLarge, frame.arg(error->message), error->place);
    }

    const int width = keys::size(layout.header.root, keys::width).value_or(0);
    if (const std::optional<Message> refusal =
            sizeRefusal({width, keys::size(layout.header.root, keys::height).value_or(0)}))
        return Level::refused(text, codes::tooLarge, *refusal);

    const auto readRow = [&](const QString &line) { return rowFromString(layout.content(line)); };
    Level level = readRows(std::move(text), consecutiveRows({layout.firstRow, sizeOf(layout.indent)}, layout.rowCount),
                           width, readRow, previous);
    level.header = layout.header.root;
    level.formatData = std::move(layout);
    return level;
}

void CourseFormat::check(const Level &level, Strictness strictness, Diagnostics &found) const
{
    checkHeader(level, strictness, found);
    checkForPyYaml(Layout::of(level).header, found);
    checkBody(level, strictness, found);
}

QList<Code> CourseFormat::codes() const
{
    using namespace codes;
    return {missingSeparator, missingEnd, trailingSpace, headerStyle, misspeltKey, textAfterEnd};
}

Result<Text> CourseFormat::write(const Level &level, const Edit &edit) const
{
    const Layout &layout = Layout::of(level);
    const Grid after = edit.appliedTo(level.grid);
    Result<Text> text = level.text;
    if (level.grid.height() > 0) {
        const bool isPadded = level.hasPaddedRows();
        text = writeRows(level, after, edit, [&](const Grid &grid, int row) {
            if (isPadded)
                return layout.indent + grid.paddedRow(row);
            return grid.row(row).isEmpty() ? QString() : layout.indent + toString(grid.row(row));
        });
    } else {
        text->replace(layout.firstRow, 0, QStringList(after.height(), QString()));
    }
    if (!text)
        return text;
    delimitRows(*text, level.text, layout, after.height());
    return layout.header.edited(std::move(*text), edit.reshape ? headerChanges(level, after, edit) : edit.header);
}

Text CourseFormat::compose(const Grid &grid) const
{
    QStringList lines{QString("width: %1").arg(grid.width()), QString("height: %1").arg(grid.height()),
                      separatorLine.toString()};
    for (int row = 0; row < grid.height(); ++row)
        lines.append(toString(grid.row(row)));
    lines.append(separatorLine.toString());
    return Text::fromLines(lines);
}

Text CourseFormat::composeLike(const Grid &grid, const QList<Level> &models) const
{
    const bool isPadded = 2 * std::ranges::count_if(models, &Level::hasPaddedRows) > models.size();
    QStringList lines = sharedHeader(models, grid.size()) << separatorLine.toString();
    for (int row = 0; row < grid.height(); ++row)
        lines.append(isPadded ? grid.paddedRow(row) : toString(grid.row(row)));
    if (std::ranges::any_of(models, [](const Level &model) { return Layout::of(model).closing.has_value(); }))
        lines.append(separatorLine.toString());
    return Text::fromLines(lines);
}

} // namespace tw::course
