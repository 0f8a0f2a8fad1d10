#pragma once

#include "app/player/playlist.h"
#include "app/player/records.h"

#include <QStackedWidget>

namespace tw {

class Backdrop;
class Screen;

/// The game without the editor: intro, menus, play and the best scores.
class PlayerWindow final : public QStackedWidget
{
    Q_OBJECT

public:
    explicit PlayerWindow(Playlist playlist);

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
    void showCodeEntry();
    void showOptions();
    void showHelp();
    void showScores(const QString &title, const QString &remark);
    void play(int level);
    void finish(const Run &run);
    void askName(const std::function<void()> &then);
    void keepScore();

    /// Writes the item unless its file is damaged and the user wants it kept. The game goes on
    /// with the new value either way.
    void store(Records::Item item);

    Playlist m_playlist;
    std::unique_ptr<Records> m_records;
    Preferences m_preferences;
    Scores m_scores;
    QString m_storageTrouble;
    QString m_lastCode;                 ///< of the level finished last, in a sentence
    std::optional<Score> m_unkeptScore; ///< while its name is being typed
    Backdrop *m_backdrop;
};

} // namespace tw
