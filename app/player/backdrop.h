#pragma once

#include "core/game/play/run.h"
#include "editor/render/tile_painter.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace tw {

/// What moves behind the intro and the menus: drifting stars, turning cubes that show the level's own
/// characters, and those characters in a chase along the bottom.
class Backdrop final : public QWidget
{
public:
    enum class Arrangement {
        Intro, ///< one large cube in the middle
        Menu,  ///< a small one on each side of the buttons
    };

    /// The map can be played.
    Backdrop(const Map &map, QWidget *parent);

    void setArrangement(Arrangement arrangement) { m_arrangement = arrangement; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *) override { m_frames.start(); }
    void hideEvent(QHideEvent *) override { m_frames.stop(); }

private:
    void paintStars(QPainter &painter, qreal seconds) const;
    void paintCube(QPainter &painter, QPointF centre, qreal side, qreal seconds) const;
    void paintChase(QPainter &painter, qreal seconds);

    TilePainter m_tiles;
    QList<Actor> m_cast; ///< the player first
    QList<QImage> m_faces;
    Arrangement m_arrangement = Arrangement::Intro;
    QElapsedTimer m_clock;
    QTimer m_frames;
};

} // namespace tw
