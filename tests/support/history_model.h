#pragma once

#include "core/game/play/random.h"
#include "editor/commands/game_setup.h"
#include "editor/commands/level_actions.h"
#include "tests/support/editor_fixture.h"

namespace tw::test {

/// A user who does things at random to a small project, through the commands that the menus call, and who checks what
/// the history promises: no link ever breaks, undoing everything gives back every byte, and redoing gives the same end.
class HistoryModel
{
public:
    explicit HistoryModel(int seed);

    /// Returns what went wrong, after the actions that led to it. Empty if nothing did.
    QString run(int steps);

private:
    using Files = QMap<QString, QByteArray>;

    void act();
    void editMap(Document &document);
    void actOnLevel(const QString &level);
    void changeSettings(Document &document);
    void changeOutside();
    void take(History::Direction direction, const Document *shown);
    void answer(QWidget &dialog);

    QString brokenLink() const;
    QString takeEverything(History::Direction direction);
    QString differenceFrom(const Files &expected, const Files &found) const;

    QStringList levels() const;
    QString anyLevel() { return levels().at(m_random.below(sizeOf(levels()))); }
    QString projectFile() const { return m_folder.filePath(Settings::fileName); }
    bool isPlatformer() const { return !contentOf(projectFile()).contains("adventure"); }
    void note(const QString &action) { m_log.append(action); }

    Random m_random;
    Folder m_folder;
    Files m_original;
    DialogAnswers m_dialogs;
    DocumentManager m_documents;
    QWidget m_window;
    CommandContext m_context{m_documents, &m_window};
    HistoryCommands m_history{m_context};
    Opening m_opening{m_context};
    LevelActions m_levels{m_context, m_history};
    GameSetup m_setup{m_context, m_history, m_opening};

    QString m_nextName;
    QStringList m_trashed;
    QByteArrayList m_foreignLines; ///< written to closed files, so no Undo may take them
    QStringList m_log;
    int m_serial = 0;
};

} // namespace tw::test
