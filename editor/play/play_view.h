#pragma once

#include "core/game/play/timeline.h"
#include "editor/play/controls.h"
#include "editor/play/game_clock.h"
#include "editor/play/game_renderer.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace tw {

/// Plays a run in real time. It never sees a document.
class PlayView : public QWidget
{
    Q_OBJECT

public:
    /// What the banners tell the user to press, which depends on who shows this view.
    struct Prompts
    {
        QString paused;
        QString over;
    };

    enum class Audience {
        Designer, ///< sees the editor's theme, and only the names that levels have been given
        Player,
    };

    explicit PlayView(Prompts prompts, QWidget *parent = nullptr);

    /// With a script, the run plays itself until a game key is pressed.
    void play(const Run &run, QList<Input> script = {});
    void restart();
    /// Null before the first play().
    const Timeline *timeline() const { return m_timeline ? &*m_timeline : nullptr; }

    bool isPaused() const { return m_isPaused; }
    void setPaused(bool isPaused);
    /// Pauses, and plays one tick.
    void stepOnce();
    void setRewinding(bool isRewinding);
    void setSlow(bool isSlow) { m_isSlow = isSlow; }
    void setAudible(bool isAudible) { m_isAudible = isAudible; }
    void setAudience(Audience audience) { m_audience = audience; }
    /// Changes show from the next frame on.
    GameRenderer::Look &look() { return m_look; }
    /// Stops the game behind a banner, until Enter, Space or a click.
    void announce(const QString &title, const QString &detail);
    bool isAnnouncing() const { return !m_announcement.first.isEmpty(); }
    void dismissAnnouncement();

signals:
    void pausedChanged(bool isPaused);
    /// Another level is on the screen, after an exit, a loss or a rewind.
    void levelChanged();
    void levelWon(const tw::Map &map);
    void ended();
    /// By Enter.
    void menuRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void runClock();
    void tick();
    void playTick();
    Input nextInput();
    void rewind(Tick ticks);
    bool isScripted() const { return m_timeline && m_timeline->run().tick() < m_script.size(); }
    void paintMessages(QPainter &painter) const;
    void nameLevel();
    void paintName(QPainter &painter) const;
    void paintKeys(QPainter &painter) const;

    Prompts m_prompts;
    std::optional<Timeline> m_timeline;
    QList<Input> m_script;
    Controls m_controls;
    std::optional<qreal> m_pointerX;
    GameRenderer m_renderer;
    GameRenderer::Look m_look;

    QTimer m_timer;
    QElapsedTimer m_sinceLastRun;
    GameClock m_clock;
    Tick m_holdTicks = 0; ///< the game waits this long, for a loss or a new level to be seen
    std::pair<QString, QString> m_announcement;
    Audience m_audience = Audience::Designer;
    QString m_levelName;
    Tick m_levelBegan = 0;
    bool m_isPaused = false;
    bool m_isRewinding = false;
    bool m_isSlow = false;
    bool m_isAudible = true;
    bool m_hidesPauseBanner = false;
};

} // namespace tw
