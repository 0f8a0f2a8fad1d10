#include "app/window/page.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace tw {

Page::Page(Document &document, Project &project, QWidget *parent)
    : QWidget(parent), m_project(project), m_context(*new EditorContext(document, project)),
      m_fileBanner(new Banner(this)), m_noticeBanner(new Banner(this)), m_stack(new QStackedWidget(this)),
      m_canvas(new Canvas(m_context, this))
{
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_fileBanner, 0, 0);
    layout->addWidget(m_stack, 1, 0);
    // A notice lies over the canvas, so that the map does not shift under the pointer.
    layout->addWidget(m_noticeBanner, 1, 0, Qt::AlignBottom);
    layout->setRowStretch(1, 1);
    m_noticeBanner->raise();
    m_stack->addWidget(m_canvas);
    setFocusProxy(m_canvas);

    connect(&document.file(), &DiskFile::stateChanged, this, &Page::showFileState);
    connect(&document, &Document::noticePosted, m_noticeBanner, &Banner::say);
    connect(&document, &Document::changed, m_noticeBanner, [this](const Map &before) {
        // A start that is no tile changes the grid alone.
        const Map &after = m_context.map();
        if (before.level.text != after.level.text || before.grid() != after.grid())
            m_noticeBanner->hide();
    });
    showFileState();
    // The last child is deleted last, after the views that show it.
    m_context.setParent(this);
}

void Page::play(RunPlan plan, QList<Input> script)
{
    m_context.toolbox().cancel();
    const bool isFromStart = !plan.start.cell && !plan.start.resumed;
    plan.start.isLive = script.isEmpty();
    // The levels that follow are played as their tabs have them.
    const auto run =
        Run::begin(map().relocated(map().path, {m_project.context().files, map().context.overrides}), std::move(plan));
    if (!run) {
        document().notify({tr("The map cannot be played. %1").arg(run.failure().message.toString())});
        emit m_context.revealRequested(run.failure().place);
        return;
    }
    if (!m_play) {
        m_play = new TestPlay(map().game->simulation, this);
        m_stack->addWidget(m_play);
        connect(m_play, &TestPlay::stopRequested, this, &Page::editPlayedLevel);
        connect(&m_play->view(), &PlayView::levelChanged, this, &Page::playedLevelChanged);
    }
    m_inheritedRun.reset();
    m_playsFromStart = isFromStart && !run->session().eye();
    m_isWatching = !script.isEmpty();
    m_noticeBanner->hide();
    m_context.analyzer().setSolving(false);
    m_stack->setCurrentWidget(m_play);
    setFocusProxy(m_play);
    setFocus();
    m_play->view().play(*run, std::move(script));
    emit playingChanged();
}

void Page::stopPlaying()
{
    if (!isPlaying())
        return;
    m_context.setTrail(lastRun()->trail());
    m_stack->setCurrentWidget(m_canvas);
    setFocusProxy(m_canvas);
    setFocus();
    m_context.analyzer().setSolving(isVisible());
    emit playingChanged();
}

void Page::editPlayedLevel()
{
    stopPlaying();
    if (lastRun() && !lastRun()->run().isOnFirstLevel() && !m_isWatching)
        emit levelReached(lastRun()->run());
}

bool Page::isPlaying() const
{
    return m_play && m_stack->currentWidget() == m_play;
}

const Map *Page::laterLevelPlayed() const
{
    const Timeline *played = isPlaying() ? lastRun() : nullptr;
    return played && !played->run().isOnFirstLevel() ? &played->run().map() : nullptr;
}

std::optional<Replay> Page::lastReplay() const
{
    return lastRun() && m_playsFromStart ? std::optional(lastRun()->replay()) : std::nullopt;
}

void Page::inheritRun(const Run &run)
{
    if (run.map().type() == map().type())
        m_inheritedRun = run;
}

const Session *Page::resumableSession() const
{
    const Timeline *own = lastRun();
    const Run *run = own && own->run().isOnFirstLevel() ? &own->run() : nullptr;
    if (m_inheritedRun)
        run = &*m_inheritedRun;
    return run && run->session().outcome() == Outcome::Playing ? &run->session() : nullptr;
}

void Page::showEvent(QShowEvent *)
{
    m_context.analyzer().setSolving(!isPlaying());
}

void Page::hideEvent(QHideEvent *)
{
    m_context.analyzer().setSolving(false);
}

void Page::showFileState()
{
    DiskFile &file = document().file();
    switch (file.state()) {
    case DiskFile::State::InStep:
        return m_fileBanner->hide();
    case DiskFile::State::Deleted:
        return m_fileBanner->say(
            {tr("The file was deleted or moved. It stays open here, and saving writes it again.")});
    case DiskFile::State::Diverged:
        break;
    }
    const auto compare = [this] {
        showFileState();
        emit compareRequested();
    };
    m_fileBanner->say({tr("The file was changed by another program, and you have unsaved changes."),
                       {{tr("Keep Mine"), [&file] { file.keepMine(); }},
                        {tr("Take Theirs"), [&file] { file.takeTheirs(); }},
                        {tr("See Theirs"), compare}}});
}

} // namespace tw
