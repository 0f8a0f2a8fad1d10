#pragma once

#include "core/project/draft/draft.h"
#include "editor/commands/history_commands.h"
#include "editor/commands/opening.h"
#include "editor/settings/settings_window.h"

#include <QPointer>

namespace tw {

namespace probe {
struct Measurement;
}

/// Leads the user to a project file that fits their game: the draft, Game Settings, and the notices that offer a
/// change to it.
class GameSetup final : public QObject
{
    Q_OBJECT

public:
    GameSetup(const CommandContext &context, HistoryCommands &history, Opening &opening);

    // Each is about the project of that document.

    /// Null if the map has no folder and the user will not save it.
    SettingsWindow *showSettings(Document &document);
    void editTile(Document &document, std::optional<Tile> tile);
    void draftSettings(const Document &document);
    /// Runs the user's game, and offers what it shows. Returns whether the user took that.
    bool measure(const Map &map);
    void ignoreCode(Document &document, const QString &code);
    void confirmPhysics(Document &document);

    /// Sets one key of the project file, as a step, or tells the user that it could not.
    bool change(Document &document, const QString &key, const YamlValue &value, const QString &name);

private:
    void watch(Document &document);
    void offerDraft(const QString &folder);
    bool review(const ProjectDraft &draft, const QString &folder, const QString &sample = {});
    bool adopt(const probe::Measurement &measurement, const QString &name);
    void offerOwnGrid(const QString &path, QString folder);
    void offerToNameObjects(Document &document, const QStringList &lists, const Map &base, const Edit &edit);
    void placeStart(Document &document, Cell cell);
    void mentionArcade(Document &document);
    void findArcade();
    void useArcadeIn(const QString &folder);

    /// Where the document's project file is, or belongs. Nothing if it has no folder and the user will not save it.
    std::optional<QString> projectFileOf(Document &document);
    bool edit(Document &document, const YamlChange &change, const QString &name);

    CommandContext m_context;
    HistoryCommands &m_history;
    Opening &m_opening;
    QPointer<SettingsWindow> m_window;
};

} // namespace tw
