#include "editor/play/play_view.h"

#include "editor/play/sound.h"
#include "editor/render/icons.h"
#include "editor/widgets/keyboard_layout.h"

#include <QKeyEvent>
#include <QPainter>

namespace tw {
namespace {

constexpr Tick lossCueTicks = 42;
constexpr Tick troubleTicks = 3 * ticksPerSecond;
constexpr Tick keysShownTicks = 5 * ticksPerSecond;
constexpr Tick nameShownTicks = 2 * ticksPerSecond;
constexpr int slowMotionDivisor = 4;
constexpr Tick rewindSpeed = 2;

} // namespace

PlayView::PlayView(Prompts prompts, QWidget *parent) : QWidget(parent), m_prompts(std::move(prompts))
{
    setAccessibleName(tr("Game"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(this, &PlayView::levelChanged, this, &PlayView::nameLevel);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(2);
    connect(&m_timer, &QTimer::timeout, this, &PlayView::runClock);
}

void PlayView::play(const Run &run, QList<Input> script)
{
    // Loading the audio now keeps it from stalling the first jump.
    if (m_isAudible)
        playSound({});
    m_timeline.emplace(run);
    m_script = std::move(script);
    m_renderer = GameRenderer();
    m_controls.releaseAll();
    restart();
}

void PlayView::restart()
{
    if (!m_timeline)
        return;
    rewind(m_timeline->run().tick());
    // A maze sets off by itself, so the player gets a moment to find the hero first.
    m_holdTicks = m_timeline->run().map().game->simulation.startsByItself ? ticksPerSecond : 0;
    m_announcement = {};
    nameLevel();
    m_isRewinding = false;
    setPaused(false);
    update();
}

void PlayView::setPaused(bool isPaused)
{
    m_hidesPauseBanner = false;
    if (std::exchange(m_isPaused, isPaused) != isPaused)
        emit pausedChanged(isPaused);
    update();
}

void PlayView::stepOnce()
{
    setPaused(true);
    m_hidesPauseBanner = true;
    m_holdTicks = 0;
    if (m_timeline) {
        playTick();
        m_renderer.follow(m_timeline->run());
    }
}

void PlayView::setRewinding(bool isRewinding)
{
    m_isRewinding = isRewinding;
    m_hidesPauseBanner = true;
    m_holdTicks = 0;
    update();
}

void PlayView::announce(const QString &title, const QString &detail)
{
    m_announcement = {title, detail};
}

void PlayView::dismissAnnouncement()
{
    m_announcement = {};
    m_holdTicks = m_timeline->run().isOver() ? 1 : ticksPerSecond;
    m_controls.releaseAll();
    setPaused(false);
}

void PlayView::runClock()
{
    const std::chrono::nanoseconds elapsed(m_sinceLastRun.nsecsElapsed());
    m_sinceLastRun.start();
    if (!m_timeline || (!m_isRewinding && (m_isPaused || (m_timeline->run().isOver() && m_holdTicks == 0))))
        return;
    for (Tick due = m_clock.advance(m_isSlow ? elapsed / slowMotionDivisor : elapsed); due > 0; --due)
        tick();
}

void PlayView::tick()
{
    if (isAnnouncing())
        return;
    if (m_isRewinding)
        rewind(m_isPaused ? 1 : rewindSpeed);
    else if (m_holdTicks == 0)
        playTick();
    else if (--m_holdTicks == 0 && m_timeline->run().isOver())
        emit ended();
    m_renderer.follow(m_timeline->run());
    update();
}

Input PlayView::nextInput()
{
    const Run &run = m_timeline->run();
    if (isScripted())
        return m_script[run.tick()];
    if (run.session().eye())
        return m_controls.takeInFirstPerson();
    return m_controls.take(m_renderer.degreesTo(run, mapFromGlobal(QCursor::pos())));
}

void PlayView::playTick()
{
    const Run &run = m_timeline->run();
    const std::shared_ptr<const Map> level = run.sharedMap();
    for (const Event event : m_timeline->step(nextInput())) {
        if (m_isAudible)
            playSound(event.toString());
        if (event == events::jump)
            m_controls.forgetJump();
        if (event == events::lose || run.isOver())
            m_holdTicks = lossCueTicks;
        if (event == events::nextMap || event == events::win)
            emit levelWon(*level);
    }
    if (!run.trouble().isEmpty())
        m_holdTicks = troubleTicks;
    if (run.sharedMap() != level)
        emit levelChanged();
}

void PlayView::rewind(Tick ticks)
{
    const std::shared_ptr<const Map> level = m_timeline->run().sharedMap();
    m_timeline->rewind(ticks);
    if (m_timeline->run().sharedMap() != level)
        emit levelChanged();
}

void PlayView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (!m_timeline)
        return painter.fillRect(rect(), Qt::black);
    m_look.isDark = m_audience == Audience::Designer && isDark(palette());
    m_look.lossProgress = 1 - qreal(std::min(m_holdTicks, lossCueTicks)) / lossCueTicks;
    m_renderer.paint(painter, size(), devicePixelRatioF(), m_timeline->run(), m_look);
    paintMessages(painter);
}

void PlayView::paintMessages(QPainter &painter) const
{
    const Run &run = m_timeline->run();
    const auto banner = [&](const QString &title, const QString &detail) {
        GameRenderer::paintBanner(painter, size(), title, detail);
    };
    paintName(painter);
    painter.setFont(font());
    if (isAnnouncing()) {
        banner(m_announcement.first, m_announcement.second);
    } else if (run.isOver() && !run.trouble().isEmpty()) {
        banner(tr("The way ends here"), run.trouble().toString() + '\n' + m_prompts.over);
    } else if (run.isOver()) {
        banner(run.session().outcome() == Outcome::Won ? tr("You won!") : tr("Game over"),
               tr("Score: %1").arg(run.session().tally().score) + '\n' + m_prompts.over);
    } else if (m_isPaused && !m_hidesPauseBanner) {
        banner(tr("Paused"), m_prompts.paused);
    } else if (isScripted()) {
        const QString caption = tr("Watching. Press any key to take over.");
        const QRect box =
            painter.fontMetrics().boundingRect(rect().adjusted(0, 14, -18, 0), Qt::AlignRight | Qt::AlignTop, caption);
        painter.fillRect(box.adjusted(-8, -5, 8, 5), QColor(16, 20, 34, 190));
        painter.drawText(box, Qt::AlignCenter, caption);
    } else if (run.tick() < keysShownTicks && !m_isRewinding) {
        paintKeys(painter);
    }
}

void PlayView::nameLevel()
{
    const Run &run = m_timeline->run();
    m_levelName = printable(m_audience == Audience::Player ? shownNameOf(run.map()) : ownNameOf(run.map()));
    m_levelBegan = run.tick();
    setAccessibleName(m_levelName.isEmpty() ? tr("Game") : m_levelName);
}

void PlayView::paintName(QPainter &painter) const
{
    const Tick left = nameShownTicks - (m_timeline->run().tick() - m_levelBegan);
    if (m_levelName.isEmpty() || left <= 0 || m_isPaused || isAnnouncing() || m_timeline->run().isOver())
        return;
    painter.setOpacity(std::min(3.0 * left / ticksPerSecond, 1.0));
    GameRenderer::paintBanner(painter, size(), m_levelName, {});
    painter.setOpacity(1);
}

void PlayView::paintKeys(QPainter &painter) const
{
    const Run &run = m_timeline->run();
    const QString keys = run.map().game->simulation.help.toString().section("\n\n", 1);
    const QRect box = painter.fontMetrics().boundingRect(rect().adjusted(24, 20, -24, 0),
                                                         Qt::AlignRight | Qt::AlignTop | Qt::TextWordWrap, keys);
    painter.setOpacity(std::min(2.0 * (keysShownTicks - run.tick()) / ticksPerSecond, 1.0));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 20, 34, 190));
    painter.drawRoundedRect(box.adjusted(-14, -10, 14, 10), 8, 8);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::TextWordWrap, keys);
}

void PlayView::keyPressEvent(QKeyEvent *event)
{
    if (event->isAutoRepeat())
        return;
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isAnnouncing() && (isEnter || event->key() == Qt::Key_Space))
        return dismissAnnouncement();
    if (isEnter)
        return emit menuRequested();
    if (!event->text().isEmpty())
        m_script.clear();
    if (!m_controls.pressKey(portableKey(*event)))
        return event->ignore();
    m_script.clear();
    // While stepping, keys are held for the next step rather than to go on.
    if (!m_hidesPauseBanner)
        setPaused(false);
}

void PlayView::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat() && !m_controls.releaseKey(portableKey(*event)))
        event->ignore();
}

void PlayView::mousePressEvent(QMouseEvent *event)
{
    if (isAnnouncing())
        return dismissAnnouncement();
    if (m_isPaused && !m_hidesPauseBanner)
        return setPaused(false);
    m_script.clear();
    m_controls.pressMouse(event->button());
}

void PlayView::mouseReleaseEvent(QMouseEvent *event)
{
    m_controls.releaseMouse(event->button());
}

void PlayView::mouseMoveEvent(QMouseEvent *event)
{
    // The pointer stays free, so the view's width must be enough to look all round.
    constexpr qreal degreesAcross = 450;
    const qreal x = event->position().x();
    if (const std::optional<qreal> last = std::exchange(m_pointerX, x); last && !m_isPaused)
        m_controls.turn((*last - x) * degreesAcross / width());
}

void PlayView::leaveEvent(QEvent *)
{
    m_pointerX.reset();
}

void PlayView::focusOutEvent(QFocusEvent *)
{
    m_controls.releaseAll();
    m_isRewinding = false;
    setPaused(true);
}

void PlayView::showEvent(QShowEvent *)
{
    m_pointerX.reset();
    m_sinceLastRun.start();
    m_timer.start();
}

void PlayView::hideEvent(QHideEvent *)
{
    m_timer.stop();
}

} // namespace tw
