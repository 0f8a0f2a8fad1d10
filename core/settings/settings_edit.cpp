#include "core/settings/settings_edit.h"

#include "core/files/file_system.h"
#include "core/settings/settings_reader.h"
#include "core/text/diff.h"

namespace tw {

namespace {

/// Keys are read whatever their case. A tile's character is no such key.
YamlPath asSpelt(YamlPath path, YamlNode node)
{
    for (auto &step : path) {
        if (!std::holds_alternative<QString>(step))
            break;
        auto &key = std::get<QString>(step);
        node = key.size() > 1 ? findCaseless(node, key) : node.find(key);
        key = node ? node.key() : key;
    }
    return path;
}

Result<Text> withLines(const Text &project, const Result<QStringList> &lines)
{
    if (!lines)
        return lines.failure();
    Text text = canEncode(lines->join(' '), project.encoding()) ? project : project.asUtf8();
    rewriteLines(text, project.lines(), *lines);
    return text;
}

} // namespace

Result<FileChanges> planSettingsEdit(const QString &path, const QList<YamlChange> &changes)
{
    const FileSystem disk;
    FileChange change{.to = path};
    if (disk.has(path)) {
        const auto text = disk.read(path);
        if (!text)
            return text.failure().message;
        change.from = path;
        change.before = *text;
    }
    const Result<Text> after = editSettings(change.before, changes);
    if (!after)
        return after.failure();
    change.after = *after;
    return after->bytes() == change.before.bytes() ? FileChanges() : FileChanges{change};
}

YamlChange confirming(const Settings &settings, Guessed subject)
{
    const QStringList rest = wordsOf(settings.guessed & ~Guesses(subject));
    return {rest.isEmpty() ? YamlChange::Kind::Remove : YamlChange::Kind::Set, {"guessed"}, wordList(rest)};
}

YamlValue inFlow(YamlValue collection)
{
    collection.isFlow = true;
    return collection;
}

std::pair<QString, YamlValue> shapeField(const Shape &shape)
{
    const auto isWhole = [](Point corner) { return corner.x % px(1) == 0 && corner.y % px(1) == 0; };
    if (const Box &box = shape.bounds(); shape.isBox() && std::ranges::all_of(shape.corners(), isWhole))
        return {"box", numberList({box.left / px(1), box.bottom / px(1), box.right / px(1), box.top / px(1)})};

    std::vector<YamlValue> corners;
    for (const Point corner : shape.corners()) {
        const QPointF pixels = corner.toPixels();
        corners.push_back(inFlow(YamlValue::sequence(
            {YamlValue::literal(QString::number(pixels.x())), YamlValue::literal(QString::number(pixels.y()))})));
    }
    return {"shape", inFlow(YamlValue::sequence(corners))};
}

YamlValue imageValue(const PictureName &picture)
{
    std::vector<std::pair<QString, YamlValue>> fields{{"file", YamlValue::text(picture.file)}};
    if (const std::optional<SheetLayout> &sheet = picture.sheet) {
        fields.emplace_back("size", numberList({sheet->frame.width(), sheet->frame.height()}));
        fields.emplace_back("at", numberList({picture.place.x(), picture.place.y()}));
        for (const auto &[key, pixels] :
             {std::pair("spacing", sheet->spacing), {"margin", sheet->margin}, {"block", picture.blockSide}}) {
            if (pixels > 0)
                fields.emplace_back(key, YamlValue::number(pixels));
        }
    }
    if (picture.transparent)
        fields.emplace_back("transparent",
                            YamlValue::text(QString("#%1").arg(*picture.transparent, 6, 16, QChar('0'))));
    return fields.size() == 1 ? fields.front().second : inFlow(YamlValue::mapping(fields));
}

YamlValue numberList(const QList<int> &numbers)
{
    std::vector<YamlValue> items;
    std::ranges::transform(numbers, std::back_inserter(items), YamlValue::number);
    return inFlow(YamlValue::sequence(items));
}

YamlValue wordList(const QStringList &words)
{
    std::vector<YamlValue> items;
    std::ranges::transform(words, std::back_inserter(items), YamlValue::text);
    return inFlow(YamlValue::sequence(items));
}

YamlValue parameterValue(const Parameter &parameter, const ParameterValue &value)
{
    if (parameter.kind == Parameter::Kind::Words)
        return wordList(parameter.parse(value.text)->text.split(' ', Qt::SkipEmptyParts));
    if (parameter.kind == Parameter::Kind::Text)
        return YamlValue::text(value.text);
    return YamlValue::literal(parameter.toString(value));
}

Result<Text> editSettings(const Text &project, const QList<YamlChange> &changes)
{
    QList<YamlChange> spelt = changes;
    if (const auto root = YamlNode::parse(project.lines())) {
        for (YamlChange &change : spelt)
            change.path = asSpelt(change.path, *root);
    }
    return withLines(project, editYaml(project.lines(), spelt));
}

Result<Text> rearrangeSettingsList(const Text &project, const QString &key, const QList<YamlListItem> &items)
{
    const auto root = YamlNode::parse(project.lines());
    if (const YamlNode list = root ? findCaseless(*root, key) : YamlNode(); list.isSequence())
        return withLines(project, rearrangeYamlList(project.lines(), list, items));
    QStringList words;
    for (const YamlListItem &item : items)
        words.append(item.value);
    return editSettings(project, {{YamlChange::Kind::Set, {key}, wordList(words)}});
}

} // namespace tw
