#include "core/settings/settings_reader.h"

#include "core/level/grid.h"
#include "core/text/spelling.h"
#include "core/text/whole_number.h"

#include <QDir>

namespace tw {

namespace {

QList<YamlNode> childrenOf(const YamlNode &node)
{
    QList<YamlNode> children;
    std::ranges::copy(node.children(), std::back_inserter(children));
    return children;
}

} // namespace

QString SettingsReader::folder() const
{
    return QFileInfo(m_path).absolutePath();
}

QString SettingsReader::resolve(const QString &name) const
{
    // A name that starts with a colon is a file's too, and none of Qt's resources.
    const QString portable = QString(name).replace('\\', '/');
    return QDir::cleanPath(portable.startsWith(':') ? folder() + '/' + portable : QDir(folder()).filePath(portable));
}

void SettingsReader::report(TextPosition place, const Message &message, Severity severity)
{
    m_found.add({codes::badProject.as(severity), {place}, message});
}

void SettingsReader::read(const YamlNode &mapping, const Fields &fields)
{
    QStringList keys;
    for (const Field &field : fields)
        keys.append(field.key);
    for (const YamlNode &entry : entriesOf(mapping)) {
        if (const qsizetype index = keys.indexOf(entry.key().toLower()); index >= 0)
            fields[index].read(entry);
        else
            report(entry.keyNode().start(),
                   Message::tr("“%1” is not a key here. The keys are: %2.")
                       .arg(entry.key())
                       .arg(keys.join(", "))
                       .then(didYouMean(entry.key(), keys)));
    }
}

SettingsReader::Fields SettingsReader::fieldsFor(const QList<const Parameter *> &parameters, ParameterValues &values)
{
    Fields fields;
    for (const Parameter *parameter : parameters) {
        const auto read = [this, parameter, &values](const YamlNode &node) {
            const QString written = parameter->kind == Parameter::Kind::Words ? wordsOf(node).join(' ') : node.value();
            if (const Result<ParameterValue> value = parameter->inCellsOf(m_cellSide).parse(written))
                values.set(*parameter, *value, m_cellSide);
            else
                report(node.start(), value.failure().then(Message::tr("The usual value is used instead.")));
        };
        fields.append({parameter->key, read});
    }
    return fields;
}

QList<YamlNode> SettingsReader::entriesOf(const YamlNode &mapping)
{
    if (!mapping.isMapping() && !mapping.isNull())
        report(mapping.start(), Message::tr("Lines of the form “key: value” are expected here."));
    return mapping.isMapping() ? childrenOf(mapping) : QList<YamlNode>();
}

QList<YamlNode> SettingsReader::itemsOf(const YamlNode &list)
{
    if (list.isScalar())
        return list.isNull() ? QList<YamlNode>() : QList{list};
    if (list.isSequence() && std::ranges::all_of(list.children(), &YamlNode::isScalar))
        return childrenOf(list);
    report(list.start(), Message::tr("“%1” must be a list, such as [a, b].").arg(list.key()));
    return {};
}

QStringList SettingsReader::wordsOf(const YamlNode &list)
{
    QStringList words;
    for (const YamlNode &item : itemsOf(list))
        words.append(item.value());
    return words;
}

std::optional<Tile> SettingsReader::characterOf(const YamlNode &scalar)
{
    const Row tiles = rowFromString(scalar.view());
    if (tiles.size() == 1)
        return tiles.first();
    report(scalar.start(),
           Message::tr("A tile is one character, but “%1” is not. Put signs such as * or - in quotes.")
               .arg(scalar.value()));
    return std::nullopt;
}

std::optional<Tile> SettingsReader::tileOf(const YamlNode &scalar)
{
    if (m_alphabet == Alphabet::Characters)
        return characterOf(scalar);
    const std::optional<Tile> tile = tileNamed(scalar.view(), m_alphabet);
    if (!tile)
        report(scalar.start(), describeBadNumber(scalar.value().toUtf8()));
    return tile;
}

QList<Tile> SettingsReader::tilesOf(const YamlNode &scalarOrList)
{
    const QString separator = m_alphabet == Alphabet::Numbers ? " " : "";
    const QString text = scalarOrList.isScalar() ? scalarOrList.value() : wordsOf(scalarOrList).join(separator);
    const std::optional<Row> tiles = tilesNamed(text, m_alphabet);
    if (!tiles)
        report(scalarOrList.start(), describeBadNumber(text.toUtf8()));
    return tiles.value_or(Row());
}

std::optional<int> SettingsReader::choiceOf(const YamlNode &scalar, const QStringList &words)
{
    const auto isMeant = [&](const QString &word) { return word.compare(scalar.value(), Qt::CaseInsensitive) == 0; };
    if (const auto word = std::ranges::find_if(words, isMeant); word != words.end())
        return int(word - words.begin());
    report(scalar.start(),
           Message::tr("“%1” must be one of: %2.")
               .arg(scalar.key())
               .arg(words.join(", "))
               .then(didYouMean(scalar.value(), words)));
    return std::nullopt;
}

std::optional<QList<int>> SettingsReader::numbersOf(const YamlNode &list, const QList<int> &example, int least,
                                                    int most)
{
    QList<int> numbers;
    for (const YamlNode &item : list.children()) {
        if (const std::optional<int> number = item.toInt(); number >= least && number <= most)
            numbers.append(*number);
    }
    if (list.isSequence() && list.size() == example.size() && numbers.size() == example.size())
        return numbers;
    QStringList words;
    for (const int number : example)
        words.append(QString::number(number));
    report(list.start(),
           Message::tr("“%1” must be a list such as [%2], of whole numbers from %3 to %4.")
               .arg(list.key())
               .arg(words.join(", "))
               .arg(least)
               .arg(most));
    return std::nullopt;
}

YamlNode findCaseless(const YamlNode &mapping, QStringView key)
{
    for (YamlNode entry : mapping.children()) {
        if (entry.keyNode().view().compare(key, Qt::CaseInsensitive) == 0)
            return entry;
    }
    return {};
}

} // namespace tw
