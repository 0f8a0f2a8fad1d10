#include "editor/play/game_renderer.h"

#include "editor/render/icons.h"
#include "editor/render/mark_painter.h"

#include <QPainter>

namespace tw {
namespace {

constexpr int hudHeight = 44;
constexpr int scoresWidth = 190;

bool isSideOn(const Run &run)
{
    return run.map().game->perspective == Perspective::SideOn;
}

/// The camera's centre along one axis: on the player, but never showing more beyond the map than it must.
qreal framed(qreal focus, qreal view, qreal low, qreal high)
{
    return view >= high - low ? (low + high) / 2 : std::clamp(focus, low + view / 2, high - view / 2);
}

} // namespace

void GameRenderer::follow(const Run &run)
{
    constexpr qreal easing = 0.14;
    constexpr qreal furthestPan = 8;
    const QPointF player = run.session().player();
    const bool jumpsThere = !m_camera || (player - *m_camera).manhattanLength() > furthestPan;
    m_camera = jumpsThere ? player : *m_camera + (player - *m_camera) * easing;
}

int GameRenderer::degreesTo(const Run &run, QPointF point) const
{
    return qRound(QLineF(m_projection.toDevice(run.session().player()), point * m_scale).angle()) % 360;
}

void GameRenderer::aim(QSize device, const Run &run)
{
    const QSizeF map = run.session().scenery().size().expandedTo({1, 1});
    const qreal top = isSideOn(run) ? 0 : hudHeight * m_scale;
    const qreal height = device.height() - top;
    const qreal whole = std::min(device.width() / map.width(), height / map.height());
    const qreal wanted =
        isSideOn(run) ? std::min(height / 11, device.width() / 14.0) : std::clamp(whole, 18 * m_scale, 72 * m_scale);
    const qreal cell = std::max<qreal>(qFloor(wanted), Projection::smallestSprite);

    const QPointF focus = m_camera.value_or(run.session().player());
    const QSizeF view(device.width() / cell, height / cell);
    // Side on, the ground stays at the bottom and the sky is open.
    const qreal y = isSideOn(run) ? std::min(focus.y() - 0.5, map.height() - view.height() / 2)
                                  : framed(focus.y(), view.height(), 0, map.height());
    const qreal x = isSideOn(run)
        ? framed(focus.x(), view.width(), std::min(focus.x() - 1, 0.0), std::max(focus.x() + 1, map.width()))
        : framed(focus.x(), view.width(), 0, map.width());
    m_projection = {cell, (QPointF(device.width() / 2.0, top + height / 2) - QPointF(x, y) * cell).toPoint()};
}

void GameRenderer::paint(QPainter &painter, QSize size, qreal scale, const Run &run, const Look &look)
{
    const std::optional<Eye> eye = run.session().eye();
    if (std::exchange(m_map, &run.map()) != &run.map() || run.tick() <= 1) {
        m_tiles.setTiles(run.map().tiles());
        if (eye)
            m_firstPerson.setMap(run.map());
    }
    m_scale = scale;
    painter.save();
    painter.scale(1 / scale, 1 / scale);
    if (eye)
        m_firstPerson.paint(painter, size * scale, scale, run.session(), *eye);
    else
        paintLevel(painter, size * scale, run, look);
    painter.restore();
    if (!look.showsHud)
        return;
    paintHud(painter, run.session().hudItems(), size.width());
    paintScores(painter, look.bestScores, size.width());
}

void GameRenderer::paintLevel(QPainter &painter, QSize device, const Run &run, const Look &look)
{
    aim(device - QSize(look.bestScores.isEmpty() ? 0 : qRound(scoresWidth * m_scale), 0), run);
    const Session &session = run.session();
    const CellRect visible = m_projection.cellsIn(QRect(QPoint(), device));
    const Scene scene = session.scene(visible);

    // Side on, the background is further away than the level, and so slides by more slowly.
    Projection distant = m_projection;
    distant.origin.rx() /= isSideOn(run) ? 3 : 1;
    m_tiles.paintBackground(painter, QRect(QPoint(), device), distant, session.scenery().height(),
                            m_tiles.tiles().background(look.isDark));
    if (scene.background != 0 && !m_tiles.tiles().chosenBackground)
        painter.fillRect(m_projection.toDevice(QRectF(session.scenery().bounds() & visible)), QColor(scene.background));
    m_tiles.paintTiles(painter, session.scenery(), m_projection, visible);
    for (const Actor &actor : scene.actors)
        m_tiles.paintActor(painter, actor, m_projection);

    MarkPainter marks(painter, m_projection, m_scale, visible);
    if (look.showsHitboxes)
        marks.paint(scene.hitboxes);
    if (look.showsInsights)
        marks.paint(scene.insights);
    marks.paintLabels();
    if (scene.culprit) {
        const QPointF ring = QPointF(1, 1) * (1.6 - look.lossProgress * 0.9);
        painter.fillRect(QRect(QPoint(), device), QColor(224, 49, 49, qRound(70 * (1 - look.lossProgress))));
        marks.paint(Mark{Mark::Shape::Circle, *scene.culprit - ring, *scene.culprit + ring, errorColour});
        m_tiles.paintActor(painter, {(*scene.culprit + session.player()) / 2, emptyTile, "burst"}, m_projection);
    }
}

void GameRenderer::paintHud(QPainter &painter, const QList<HudItem> &hudItems, int width)
{
    constexpr int margin = 8;
    constexpr int height = hudHeight - 2 * margin + 2;
    constexpr int iconSize = 24;
    QFont font = painter.font();
    font.setPixelSize(15);
    font.setBold(true);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    QPoint corner(margin, margin);
    for (const HudItem &item : hudItems) {
        const QString text = printable((item.label.toString() + ' ' + item.value.left(80)).trimmed());
        const int textLeft = margin + (item.sprite ? iconSize + 2 : 0);
        const QSize size(textLeft + painter.fontMetrics().horizontalAdvance(text) + margin + 2, height);
        if (corner.x() > margin && corner.x() + size.width() > width)
            corner = {margin, corner.y() + height + 4};
        const QRect box(corner, size);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(16, 20, 34, 190));
        painter.drawRoundedRect(box, 8, 8);
        if (item.sprite)
            colourIcon(QString("sprites/") + item.sprite)
                .paint(&painter, QRect(box.left() + 5, box.top() + 3, iconSize, iconSize));
        painter.setPen(Qt::white);
        painter.drawText(box.adjusted(textLeft, 0, 0, 0), Qt::AlignVCenter, text);
        corner.rx() += size.width() + margin;
    }
}

void GameRenderer::paintScores(QPainter &painter, const Scores &scores, int width)
{

    if (scores.isEmpty())
        return;
    // A strip of its own, which aim() keeps the maze out of.
    const int lineHeight = painter.fontMetrics().lineSpacing() + 4;
    QRect line(width - scoresWidth + 20, hudHeight + 10, scoresWidth - 40, lineHeight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 20, 34, 230));
    painter.drawRoundedRect(line.adjusted(-10, -8, 10, 8 + sizeOf(scores) * lineHeight), 8, 8);
    painter.setPen(QColor(0xffd23f));
    painter.drawText(line, Qt::AlignCenter, Message::tr("Best scores").toString());
    painter.setPen(Qt::white);
    for (const Score &score : scores) {
        line.translate(0, lineHeight);
        const QString points = QString::number(score.points);
        const int nameWidth = line.width() - painter.fontMetrics().horizontalAdvance(points + ' ');
        painter.drawText(line, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(printable(score.name), Qt::ElideRight, nameWidth));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, points);
    }
}

void GameRenderer::paintBanner(QPainter &painter, QSize size, const QString &title, const QString &detail)
{
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    QFont big = painter.font();
    big.setPixelSize(32);
    big.setBold(true);
    QFont small = painter.font();
    small.setPixelSize(15);
    small.setBold(false);
    const int widest = detail.isEmpty() ? QFontMetrics(big).horizontalAdvance(title) + 64 : 560;
    const int width = std::min(size.width() - 24, widest);
    const int titleHeight = QFontMetrics(big).boundingRect(0, 0, width - 32, 0, flags, title).height();
    const int detailHeight =
        detail.isEmpty() ? -12 : QFontMetrics(small).boundingRect(0, 0, width - 32, 0, flags, detail).height();
    const QRect box((size.width() - width) / 2, size.height() / 4, width, titleHeight + detailHeight + 40);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 20, 34, 215));
    painter.drawRoundedRect(box, 14, 14);
    painter.setPen(Qt::white);
    painter.setFont(big);
    painter.drawText(box.adjusted(16, 14, -16, 0), flags, title);
    painter.setFont(small);
    painter.drawText(box.adjusted(16, titleHeight + 22, -16, 0), flags, detail);
}

} // namespace tw
