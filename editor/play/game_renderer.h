#pragma once

#include "core/game/interfaces/side_files.h"
#include "core/game/play/run.h"
#include "editor/play/first_person_view.h"
#include "editor/render/tile_painter.h"

#include <QFont>

namespace tw {

/// Draws a run: a camera that follows the player, the scene, and the head-up display.
class GameRenderer
{
public:
    struct Look
    {
        bool isDark = false;
        bool showsHud = true;
        bool showsHitboxes = false;
        bool showsInsights = false;
        qreal lossProgress = 0; ///< from 0 to 1 while the cue for a loss plays
        Scores bestScores{};
    };

    /// `size` is in logical pixels and `scale` is the device's pixel ratio.
    void paint(QPainter &painter, QSize size, qreal scale, const Run &run, const Look &look);
    /// Big words over the picture, with smaller ones below.
    static void paintBanner(QPainter &painter, QSize size, const QString &title, const QString &detail);

    /// Lets the camera catch up with the player by one tick's worth.
    void follow(const Run &run);
    /// The way from the player to a point of the last picture, in degrees.
    int degreesTo(const Run &run, QPointF point) const;

private:
    /// Fits the level into the top left `device` pixels.
    void aim(QSize device, const Run &run);
    void paintLevel(QPainter &painter, QSize device, const Run &run, const Look &look);
    static void paintHud(QPainter &painter, const QList<HudItem> &hudItems, int width);
    static void paintScores(QPainter &painter, const Scores &scores, int width);

    TilePainter m_tiles;
    FirstPersonView m_firstPerson;
    const Map *m_map = nullptr;
    std::optional<QPointF> m_camera;
    Projection m_projection;
    qreal m_scale = 1;
};

} // namespace tw
