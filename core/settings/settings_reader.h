#pragma once

#include "core/files/file_system.h"
#include "core/level/diagnostic.h"
#include "core/settings/parameter.h"
#include "core/text/yaml.h"

#include <functional>

namespace tw {

/// Reads the values of a project file, and collects its mistakes. A wrong value is reported and passed over.
class SettingsReader
{
public:
    struct Field
    {
        QString key;
        std::function<void(const YamlNode &value)> read;
    };
    using Fields = QList<Field>;

    SettingsReader(FileSystem files, QString path) : m_files(std::move(files)), m_path(std::move(path)) {}

    const FileSystem &files() const { return m_files; }
    QString folder() const;

    /// The absolute path of a file that the project file names.
    QString resolve(const QString &name) const;

    void report(TextPosition place, const Message &message, Severity severity = Severity::Error);
    QList<Diagnostic> mistakes() const { return m_found.sorted(); }

    /// Hands each entry of a mapping to the field with its key, whatever its case.
    void read(const YamlNode &mapping, const Fields &fields);

    /// In the pixels of the speeds that fieldsFor() reads.
    void setCellSide(int side) { m_cellSide = side; }

    /// Fields that set `values`, which must outlive them.
    Fields fieldsFor(const QList<const Parameter *> &parameters, ParameterValues &values);

    QList<YamlNode> entriesOf(const YamlNode &mapping);

    /// Of a list of words. One word alone is a list of one.
    QList<YamlNode> itemsOf(const YamlNode &list);
    QStringList wordsOf(const YamlNode &list);
    std::optional<Tile> characterOf(const YamlNode &scalar);

    /// Of the next two.
    void setAlphabet(Alphabet alphabet) { m_alphabet = alphabet; }
    std::optional<Tile> tileOf(const YamlNode &scalar);
    QList<Tile> tilesOf(const YamlNode &scalarOrList);

    /// The index of the word that the node has, whatever its case.
    std::optional<int> choiceOf(const YamlNode &scalar, const QStringList &words);

    /// A list of whole numbers, as long as `example` and each within the range.
    std::optional<QList<int>> numbersOf(const YamlNode &list, const QList<int> &example, int least, int most);

private:
    FileSystem m_files;
    QString m_path;
    int m_cellSide = usualCellSide;
    Alphabet m_alphabet = Alphabet::Characters;
    Diagnostics m_found;
};

/// The entry of a mapping with this key, whatever its case.
YamlNode findCaseless(const YamlNode &mapping, QStringView key);

/// Its value, in lower case.
inline QString wordAt(const YamlNode &mapping, QStringView key)
{
    return findCaseless(mapping, key).value().toLower();
}

} // namespace tw
