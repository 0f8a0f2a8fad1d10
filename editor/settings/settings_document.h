#pragma once

#include "core/project/project.h"
#include "core/settings/settings_edit.h"

#include <QUndoStack>

namespace tw {

/// A project file that is being edited. Each change is spliced into it and written at once, so that every open
/// map shows it, and can be undone. The file is made by the first change.
class SettingsDocument : public QObject
{
    Q_OBJECT

public:
    SettingsDocument(const Game &game, QString path, Project &project, QObject *parent = nullptr);
    ~SettingsDocument() override;
    Q_DISABLE_COPY_MOVE(SettingsDocument)

    const QString &path() const { return m_path; }
    QUndoStack &history() { return m_history; }

    /// An empty map of this project.
    const Map &sample() const { return m_sample; }
    const Settings &settings() const { return m_sample.settings; }
    const SettingsSchema &schema() const { return m_sample.game->schema; }
    QStringList arcadeFolders() const;

    /// What the file has under "tiles" for this one. Absent if it has nothing.
    YamlNode entryOf(Tile tile) const;

    /// Changes with the same name, made in quick succession, are one undo step. Returns whether it was written.
    bool apply(const QList<YamlChange> &changes, const QString &name);
    void set(const YamlPath &path, const std::optional<YamlValue> &value, const QString &name);

signals:
    void changed();
    void failed(const QString &message);

private:
    class Step;

    /// Takes the file as it now is. Returns whether it can be read.
    bool reload();
    bool write(const std::optional<Text> &text);

    const Game &m_game;
    QString m_path;
    Project &m_project;
    std::optional<Text> m_text; ///< nothing while there is no file
    std::shared_ptr<Dependencies> m_dependencies;
    Map m_sample;
    QUndoStack m_history;
};

} // namespace tw
