#include "app/player/backdrop.h"

#include "app/player/cube_backdrop.h"
#include "editor/play/game_renderer.h"

#include <QPainter>

namespace tw {
namespace {

/// The first level, with nobody at the keys.
class LevelBackdrop final : public Backdrop
{
public:
    LevelBackdrop(const Map &map, QWidget *parent)
        : Backdrop(parent), m_start(*Run::begin(map, {{.isLive = true}})), m_run(m_start)
    {
    }

protected:
    void advance() override
    {
        constexpr qreal lookingRound = -0.1;
        for (Tick tick = 0; tick < ticksPerSecond / framesPerSecond; ++tick) {
            m_run.step({.turnDegrees = lookingRound});
            if (m_run.session().outcome() != Outcome::Playing || !m_run.isOnFirstLevel())
                m_run = m_start;
            m_renderer.follow(m_run);
        }
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        m_renderer.paint(painter, size(), devicePixelRatioF(), m_run, {.showsHud = false});
        painter.fillRect(rect(), QColor(12, 16, 32, 70));
    }

private:
    Run m_start;
    Run m_run;
    GameRenderer m_renderer;
};

} // namespace

Backdrop *Backdrop::of(const Map &firstLevel, QWidget *parent)
{
    if (firstLevel.game->campaign.titleScreen == TitleScreen::TurningCubes)
        return new CubeBackdrop(firstLevel, parent);
    return new LevelBackdrop(firstLevel, parent);
}

Backdrop::Backdrop(QWidget *parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_frames.setInterval(1000 / framesPerSecond);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        advance();
        update();
    });
}

} // namespace tw
