#pragma once

#include "core/game/probe/trial.h"
#include "core/project/probe/game_code.h"
#include "core/project/project.h"

namespace tw {

/// What came of trying the project's levels in the user's own game. A result counts for as long as its level and the
/// game's code are as they were, and a miss only while the settings are too. Wins are remembered between runs of the
/// editor.
class TrialResults final : public QObject
{
    Q_OBJECT

public:
    struct Entry
    {
        QString gameFolder;
        QString stamp;
        Result<Trial> trial; ///< fails if the game hung or crashed
        size_t settingsStamp = 0;

        bool isWon() const { return trial && trial->result == Trial::Result::Won; }
        bool holdsFor(const Text &level, const probe::GameCode &code) const;
    };

    explicit TrialResults(Project &project, QObject *parent = nullptr);

    /// Null if there is none that counts. May lag a moment behind an edit.
    const Result<Trial> *find(const QString &path) const;
    void add(const QString &path, const Entry &entry);

    /// Whether there is code in the project's folder that imports Arcade.
    bool hasArcadeGame() const { return m_hasArcadeGame; }

signals:
    void changed();

private:
    using CodeByFolder = QHash<QString, probe::GameCode>;

    using Entries = std::multimap<QString, Entry>; ///< by the levels' paths

    void review();
    void receive(const CodeByFolder &code, const Entries &current);

    Project &m_project;
    Entries m_entries;   ///< the latest of each level, and its latest win, which an Undo may bring back
    Entries m_current;   ///< those that count
    CodeByFolder m_code; ///< until the disk changes
    bool m_hasArcadeGame = false;
    BackgroundJob m_reviewer;
};

} // namespace tw
