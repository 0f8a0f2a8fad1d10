#pragma once

#include "app/window/banner.h"
#include "editor/canvas/canvas.h"
#include "editor/play/test_play.h"

class QStackedWidget;

namespace tw {

/// One tab: a document, shown on its canvas or being played. It is for one game, and is replaced when that changes.
class Page final : public QWidget
{
    Q_OBJECT

public:
    Page(Document &document, Project &project, QWidget *parent = nullptr);

    EditorContext &context() { return m_context; }
    Document &document() { return m_context.document(); }
    const Map &map() const { return m_context.map(); }
    Canvas &canvas() const { return *m_canvas; }

    /// Plays the map as it stands, or says why it cannot and points at the cause.
    void play(RunPlan plan, QList<Input> script = {});
    void stopPlaying();

    /// The same, at the user's wish to edit what is being played.
    void editPlayedLevel();
    bool isPlaying() const;
    /// The level that is on the screen, if play has led on to one after this page's. Null otherwise.
    const Map *laterLevelPlayed() const;
    /// The run that is being played, or that was played last. Null if there was none.
    const Timeline *lastRun() const { return m_play ? m_play->view().timeline() : nullptr; }
    /// The inputs of that run, if they reproduce it from the map's own start.
    std::optional<Replay> lastReplay() const;

    /// Takes a run that began on another page and was stopped in this level, so that it can be resumed here.
    void inheritRun(const Run &run);
    /// Where play was last stopped in this level. Null if it was not, or if the level was won or lost.
    const Session *resumableSession() const;

    void dismissNotice() { m_noticeBanner->hide(); }

signals:
    void playingChanged();
    void playedLevelChanged();

    /// The user has stopped playing in a later level, which is the run's map.
    void levelReached(const tw::Run &run);
    /// The user wants the file as it is on the disk in a tab of its own.
    void compareRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void showFileState();

    const Project &m_project;
    EditorContext &m_context;
    Banner *m_fileBanner;
    Banner *m_noticeBanner;
    QStackedWidget *m_stack;
    Canvas *m_canvas;
    TestPlay *m_play = nullptr;
    std::optional<Run> m_inheritedRun; ///< until this page plays
    bool m_playsFromStart = false;
    bool m_isWatching = false;
};

} // namespace tw
