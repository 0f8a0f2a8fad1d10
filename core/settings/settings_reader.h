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
    const QString &path() const { return m_path; }

    void report(TextPosition place, const Message &message, Severity severity = Severity::Error);
    QList<Diagnostic> mistakes() const { return m_found.sorted(); }

    /// Hands each entry of a mapping to the field with its key.
    void read(const YamlNode &mapping, const Fields &fields);

    /// Fields that set `values`, which must outlive them.
    Fields fieldsFor(const QList<const Parameter *> &parameters, ParameterValues &values);

    QList<YamlNode> entriesOf(const YamlNode &mapping);

    /// Of a list of words. One word alone is a list of one.
    QList<YamlNode> itemsOf(const YamlNode &list);
    QStringList wordsOf(const YamlNode &list);
    std::optional<Tile> characterOf(const YamlNode &scalar);

private:
    FileSystem m_files;
    QString m_path;
    Diagnostics m_found;
};

} // namespace tw
