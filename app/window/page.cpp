#include "app/window/page.h"

#include "app/window/banner.h"
#include "core/catalog.h"
#include "core/files/paths.h"
#include "editor/render/icons.h"

#include <QStackedWidget>
#include <QVBoxLayout>

namespace tw {

Page::Page(Map map, Project &project, QWidget *parent)
    : QWidget(parent), m_project(project), m_context(std::move(map), project), m_fileBanner(new Banner(this)),
      m_noticeBanner(new Banner(this)), m_stack(new QStackedWidget(this)), m_canvas(new Canvas(m_context, this)),
      m_hasProjectsGame(isOnDisk(m_context.map().path) && gameOfProject(m_context.map().path, project.diskContext()))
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

    connect(&m_context.file(), &DiskFile::stateChanged, this, &Page::showFileState);
    connect(&document(), &Document::notice, this, &Page::notify);
    connect(&document(), &Document::needsUtf8, this, &Page::offerUtf8);
    connect(&document(), &Document::changed, m_noticeBanner, [this](const Map &before) {
        if (before.level.text != m_context.map().level.text)
            m_noticeBanner->hide();
    });
}

Page::~Page()
{
    // The views must go before the context that they show.
    delete m_stack;
}

void Page::play(RunPlan plan, QList<Input> script)
{
    m_context.toolbox().cancel();
    const bool isFromStart = !plan.start.cell && !plan.start.resumed;
    // The levels that follow are played as their tabs have them.
    const auto run =
        Run::begin(map().relocated(map().path, {m_project.context().files, map().context.overrides}), std::move(plan));
    if (!run) {
        notify(tr("The map cannot be played. %1").arg(run.failure().message.toString()));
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
    m_playsFromStart = isFromStart;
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
    if (run.map().game == map().game)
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

void Page::notify(const QString &text)
{
    m_noticeBanner->say(text);
}

void Page::offer(const QString &text, const QString &button, const std::function<void()> &act)
{
    m_noticeBanner->say(text, {{button, act}, {tr("Close"), [] {}}});
}

void Page::propose(const QString &text, const QList<Banner::Choice> &choices)
{
    m_noticeBanner->say(text, choices);
    m_noticeBanner->setIcon(toolIcon("solution"));
}

void Page::inform(const QIcon &icon, const QString &text)
{
    notify(text);
    m_noticeBanner->setIcon(icon);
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
    DiskFile &file = m_context.file();
    switch (file.state()) {
    case DiskFile::State::InStep:
        return m_fileBanner->hide();
    case DiskFile::State::Deleted:
        return m_fileBanner->say(tr("The file was deleted or moved. It stays open here, and saving writes it again."));
    case DiskFile::State::Diverged:
        return m_fileBanner->say(tr("The file was changed by another program, and you have unsaved changes."),
                                 {{tr("Keep Mine"), [&file] { file.keepMine(); }},
                                  {tr("Take Theirs"), [&file] { file.takeTheirs(); }},
                                  {tr("See Theirs"), [this] {
                                       showFileState();
                                       emit compareRequested();
                                   }}});
    }
}

void Page::offerUtf8(const QString &message, const Edit &edit)
{
    const auto convert = [this, edit] {
        document().replaceText(map().level.text.asUtf8(), tr("Convert to UTF-8"));
        document().apply(edit, tr("Paint"));
    };
    m_noticeBanner->say(message + ' ' + tr("If you convert the file, your game must load it with encoding=\"utf-8\"."),
                        {{tr("Convert to UTF-8"), convert}, {tr("Cancel"), [] {}}});
}

} // namespace tw
