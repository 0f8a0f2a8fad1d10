#include "app/player/cube_backdrop.h"

#include "core/game/play/random.h"

#include <QEasingCurve>
#include <QPainter>
#include <QQuaternion>

namespace tw {

namespace {

constexpr int actorSize = 52;
constexpr int faceSize = 160;

/// One of each kind of actor at the start of the level, with the player first.
QList<Actor> castOf(const Map &map)
{
    constexpr int mostActors = 6;
    constexpr int reach = 40;
    const auto run = Run::begin(map);
    const QPointF player = run->session().player();
    QList<Actor> actors =
        run->session().scene(CellRect(player.toPoint(), QSize(1, 1)) + QMargins(reach, reach, reach, reach)).actors;
    std::ranges::stable_partition(
        actors, [&](const Actor &actor) { return actor.sprite && QLineF(actor.centre, player).length() < 0.5; });

    QList<Actor> cast;
    for (const Actor &actor : std::as_const(actors)) {
        const auto looksTheSame = [&](const Actor &other) {
            return other.tile == actor.tile && qstrcmp(other.sprite, actor.sprite) == 0;
        };
        if (cast.size() < mostActors && std::ranges::none_of(cast, looksTheSame))
            cast.append({{}, actor.tile, actor.sprite});
    }
    // Dots are dull company where there are monsters to show.
    if (std::ranges::count(cast, emptyTile, &Actor::tile) > 1)
        cast.removeIf([](const Actor &actor) { return actor.tile != emptyTile; });
    return cast;
}

} // namespace

CubeBackdrop::CubeBackdrop(const Map &map, QWidget *parent) : Backdrop(parent), m_cast(castOf(map))
{
    m_tiles.setMap(map);

    constexpr std::array<QRgb, 6> colours{0x3b6fd4, 0x7b4fd0, 0x159a8c, 0x2f8fd8, 0xb0458f, 0x4a56c8};
    for (int face = 0; face < sizeOf(colours); ++face) {
        QImage &image = m_faces.emplace_back(faceSize, faceSize, QImage::Format_ARGB32_Premultiplied);
        image.fill(QColor(colours[face]));
        QPainter painter(&image);
        painter.setPen(QPen(QColor(255, 255, 255, 200), 6));
        painter.drawRect(image.rect());
        Actor actor = m_cast[face % m_cast.size()];
        actor.centre = {0.5, 0.5};
        m_tiles.paintActor(painter, actor, {faceSize * 0.75, {faceSize / 8, faceSize / 8}});
    }

    m_clock.start();
}

void CubeBackdrop::paintEvent(QPaintEvent *)
{
    const qreal seconds = qreal(m_clock.elapsed()) / 1000;
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0x141a2e));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintStars(painter, seconds);

    constexpr qreal menuWidth = 460;
    const qreal margin = (width() - menuWidth) / 2;
    if (arrangement() == Arrangement::Intro) {
        const qreal arrival = QEasingCurve(QEasingCurve::OutBack).valueForProgress(seconds / 1.2);
        paintCube(painter, {width() / 2.0, height() * 0.53}, height() * 0.26 * arrival, seconds);
    } else if (margin > 120) {
        const qreal bob = std::sin(seconds * 1.3) * 14;
        const qreal side = std::min(margin * 0.4, 150.0);
        paintCube(painter, {margin / 2, height() * 0.42 + bob}, side, seconds);
        paintCube(painter, {width() - margin / 2, height() * 0.42 - bob}, side, 4 - seconds);
    }
    paintChase(painter, seconds);
}

void CubeBackdrop::paintStars(QPainter &painter, qreal seconds) const
{
    constexpr int stars = 90;
    Random random;
    painter.setPen(Qt::NoPen);
    for (int star = 0; star < stars; ++star) {
        const int nearness = 1 + random.below(3);
        const qreal travelled = random.below(4000) + seconds * 12 * nearness * nearness;
        const QPointF place(width() - std::fmod(travelled, width() + 1), height() * random.below(1000) / 1000.0);
        painter.setBrush(QColor(255, 255, 255, 50 * nearness));
        painter.drawEllipse(place, 0.6 * nearness, 0.6 * nearness);
    }
}

void CubeBackdrop::paintCube(QPainter &painter, QPointF centre, qreal side, qreal seconds) const
{
    constexpr float eyeDistance = 6; // in half sides, with the eye on the z axis
    constexpr std::array<std::pair<float, float>, 6> pitchAndYaw{
        {{0, 0}, {0, 90}, {0, 180}, {0, 270}, {90, 0}, {-90, 0}}};
    const QQuaternion spin = QQuaternion::fromAxisAndAngle(1, 0, 0, float(std::sin(seconds * 0.7) * 30))
        * QQuaternion::fromAxisAndAngle(0, 1, 0, float(std::fmod(seconds * 55, 360)));

    for (int face = 0; face < sizeOf(pitchAndYaw); ++face) {
        const QQuaternion turn =
            spin * QQuaternion::fromEulerAngles(pitchAndYaw[face].first, pitchAndYaw[face].second, 0);
        const float facing = turn.rotatedVector({0, 0, 1}).z();
        QPolygonF corners;
        for (const QVector3D corner : {QVector3D(-1, -1, 1), {1, -1, 1}, {1, 1, 1}, {-1, 1, 1}}) {
            const QVector3D point = turn.rotatedVector(corner);
            corners.append(centre + point.toPointF() * side / 2 * eyeDistance / (eyeDistance - point.z()));
        }
        QTransform projection;
        if (facing <= 1.05F / eyeDistance || !QTransform::squareToQuad(corners, projection))
            continue;
        painter.save();
        painter.setTransform(projection, true);
        painter.drawImage(QRectF(0, 0, 1, 1), m_faces[face]);
        painter.fillRect(QRectF(0, 0, 1, 1), QColor(0, 0, 20, qRound(150 * (1 - facing))));
        painter.restore();
    }
}

void CubeBackdrop::paintChase(QPainter &painter, qreal seconds)
{
    constexpr qreal cellsPerSecond = 4.5;
    constexpr qreal spacing = 1.4;
    const qreal lapCells = qreal(width()) / actorSize + spacing * (sizeOf(m_cast) + 2);
    const qreal travelled = seconds * cellsPerSecond;
    // On every other lap they come back, with the player behind the rest.
    const bool isReturning = int(travelled / lapCells) % 2 != 0;
    const qreal lead = std::fmod(travelled, lapCells);

    for (int index = 0; index < sizeOf(m_cast); ++index) {
        Actor actor = m_cast[isReturning ? sizeOf(m_cast) - 1 - index : index];
        const qreal along = lead - 0.5 - spacing * index;
        actor.centre = {isReturning ? qreal(width()) / actorSize - along : along,
                        -0.3 * std::abs(std::sin(seconds * 7 + index))};
        actor.isFlipped = isReturning;
        m_tiles.paintActor(painter, actor, {actorSize, {0, height() - actorSize * 3 / 4}});
    }
}

} // namespace tw
