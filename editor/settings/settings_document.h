#pragma once

#include "core/settings/settings_edit.h"
#include "editor/documents/document_manager.h"

namespace tw {

/// A project file that is being edited. Each change is spliced into it and written at once, as a step of the history,
/// so that every open map shows it. The file is made by the first change.
class SettingsDocument final : public QObject
{
    Q_OBJECT

public:
    SettingsDocument(MapType type, QString path, DocumentManager &documents, QObject *parent = nullptr);

    const QString &path() const { return m_path; }

    /// An empty map of this project.
    const Map &sample() const { return m_sample; }
    const Settings &settings() const { return m_sample.settings; }
    const SettingsSchema &schema() const { return m_sample.game->schema; }
    QStringList arcadeFolders() const;

    /// What the file has under "tiles" for this one. Absent if it has nothing.
    YamlNode entryOf(Tile tile) const;

    /// Changes with the same name, made in quick succession, are one step. Returns whether it was written.
    bool apply(const QList<YamlChange> &changes, const QString &name);
    void set(const YamlPath &path, const std::optional<YamlValue> &value, const QString &name);

    /// Of the steps that touch this file. See History.
    std::optional<QString> nextName(History::Direction direction) const;
    void take(History::Direction direction);

signals:
    void changed();
    void historyChanged();
    void failed(const QString &message);

private:
    History::Scope scope() const;
    void reload();

    MapType m_type;
    QString m_path;
    DocumentManager &m_documents;
    Text m_text;
    std::shared_ptr<Dependencies> m_dependencies;
    Map m_sample;
};

} // namespace tw
