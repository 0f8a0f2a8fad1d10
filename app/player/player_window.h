#pragma once

#include "app/player/playlist.h"
#include "app/player/records.h"

#include <QStackedWidget>

namespace tw {

class Backdrop;
class PlayView;
class Screen;

/// The game without the editor: intro, menus, play and the best scores.
class PlayerWindow final : public QStackedWidget
{
    Q_OBJECT

public:
    /// A page is closed by its browser, and goes to full screen there.
    enum class Host { Desktop, Page };

    explicit PlayerWindow(Playlist playlist, Host host = Host::Desktop);

    const Playlist &playlist() const { return m_playlist; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    /// Takes the place of the page before.
    void present(QWidget *page);
    /// A screen whose Esc leads to the menu.
    Screen *screenTitled(const QString &title);

    void showIntro();
    void showMenu();
    void showLevels();
    void showCodeEntry();
    void showOptions();
    void showHelp();
    void showScores(const QString &title, const QString &remark);
    void play(int level, std::optional<Tally> carried = {});
    void askToLeave(PlayView &view);
    void noteArrival(const Run &run);
    /// Its place in the playlist, if the journey has come there.
    std::optional<int> levelNamed(const QString &name) const;
    void finish(const Run &run);
    void askName(const QString &title, const std::function<void()> &then);
    void keepScore(const std::function<void()> &then);

    /// Writes the item unless its file is damaged and the user wants it kept. The game goes on
    /// with the new value either way.
    void store(Records::Item item, const std::function<void()> &then);

    Playlist m_playlist;
    Host m_host;
    std::unique_ptr<Records> m_records;
    Journey m_journey;
    Preferences m_preferences;
    Scores m_scores;
    QString m_storageTrouble;
    QString m_lastCode;                 ///< of the level finished last, in a sentence
    std::optional<Score> m_unkeptScore; ///< while its name is being typed
    Backdrop *m_backdrop;
};

} // namespace tw
