#include "editor/render/raycaster.h"

#include "editor/render/picture_cache.h"
#include "editor/render/sprites.h"

#include <QLineF>
#include <QPainter>
#include <QtMath>

namespace tw {
namespace {

constexpr int texelBits = 8;
constexpr int textureSide = 1 << texelBits;
constexpr int fractionBits = 16;
constexpr qreal texelsPerCell = textureSide << fractionBits; ///< in fixed point

/// The tangent of half the field of view, which is the 66° that cub3D games have.
constexpr qreal halfField = 0.66;
constexpr qreal nearest = 0.02; ///< cells
constexpr int furthest = 400;

QPointF forwardOf(const Eye &eye)
{
    return QLineF::fromPolar(1, eye.degrees).p2();
}

QPointF rightOf(const Eye &eye)
{
    return QLineF::fromPolar(1, eye.degrees - 90).p2();
}

constexpr quint32 texelOf(quint32 fixed)
{
    return fixed >> fractionBits & (textureSide - 1);
}

quint32 toFixed(qreal cells)
{
    return quint32(qint64(cells * texelsPerCell));
}

qreal fractionOf(qreal number)
{
    return number - std::floor(number);
}

/// A ray's progress from one grid line to the next, along one axis.
struct Crossings
{
    Crossings(qreal from, qreal ray)
        : step(ray < 0 ? -1 : 1), spacing(1 / std::max(std::abs(ray), 1e-9)),
          next((ray < 0 ? fractionOf(from) : 1 - fractionOf(from)) * spacing)
    {
    }

    int step;
    qreal spacing;
    qreal next;
};

} // namespace

void Raycaster::setInterior(const Interior &interior)
{
    m_interior = interior;
    const std::array<Interior::Surface, SlotCount> surfaces{
        interior.walls[North], interior.walls[South], interior.walls[West], interior.walls[East],
        interior.door,         interior.floor,        interior.ceiling};
    for (size_t slot = 0; slot < SlotCount; ++slot) {
        const Interior::Surface &old = m_textures[slot].source;
        if (old.colour != surfaces[slot].colour || old.picture != surfaces[slot].picture)
            m_textures[slot] = {surfaces[slot], {}};
    }
}

void Raycaster::loadTextures()
{
    for (size_t slot = 0; slot < SlotCount; ++slot) {
        Texture &texture = m_textures[slot];
        if (!texture.texels.isNull() && !texture.isAwaited)
            continue;
        const std::optional<QImage> loaded = PictureCache::instance().pixelsOf(texture.source.picture);
        QImage picture = loaded.value_or(QImage());
        if (picture.isNull() && slot == Door)
            picture = renderSprite("door", textureSide);
        texture.isAwaited = !loaded;
        texture.isPlain = picture.isNull();
        texture.texels = QImage(textureSide, textureSide, QImage::Format_RGB32);
        texture.texels.fill(QColor(texture.source.colour));
        QPainter painter(&texture.texels);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, picture.width() > textureSide);
        if (slot < Floor)
            painter.setTransform({0, 1, 1, 0, 0, 0});
        painter.drawImage(texture.texels.rect(), picture);
        // Edges tell one plain wall from the next.
        if (texture.isPlain && slot < Floor)
            painter.fillRect(0, 0, 2, textureSide, QColor(0, 0, 0, 60));
    }
}

const QImage &Raycaster::render(QSize size, const Eye &eye, QList<Billboard> billboards)
{
    loadTextures();
    if (m_frame.size() != size)
        m_frame = QImage(size, QImage::Format_RGB32);
    if (m_frame.isNull())
        return m_frame;
    m_focalLength = size.width() / (2 * halfField);
    castColumns(eye);
    for (int y = 0; y < size.height(); ++y)
        paintRow(y, eye);

    std::ranges::sort(billboards, std::greater(),
                      [&](const Billboard &each) { return QLineF(eye.place, each.place).length(); });
    QPainter painter(&m_frame);
    for (const Billboard &billboard : std::as_const(billboards))
        paintBillboard(painter, billboard, eye);
    return m_frame;
}

Raycaster::Hit Raycaster::cast(QPointF from, QPointF ray) const
{
    Cell cell{qFloor(from.x()), qFloor(from.y())};
    Crossings x(from.x(), ray.x());
    Crossings y(from.y(), ray.y());
    for (int crossed = 1;; ++crossed) {
        const bool isAcross = x.next < y.next;
        Crossings &axis = isAcross ? x : y;
        const qreal depth = std::exchange(axis.next, axis.next + axis.spacing);
        (isAcross ? cell.column : cell.row) += axis.step;

        const Tile tile = m_interior.grid.at(cell);
        if (m_interior.wallTiles.contains(tile) || !m_interior.grid.contains(cell) || crossed == furthest) {
            const QPointF place = from + ray * depth;
            if (isAcross)
                return {depth, &m_textures[x.step > 0 ? East : West], fractionOf(place.y() * x.step)};
            return {depth, &m_textures[y.step > 0 ? South : North], fractionOf(-place.x() * y.step)};
        }
        if (const std::optional<Hit> door =
                m_interior.doorTiles.contains(tile) ? hitDoor(cell, from, ray) : std::nullopt)
            return *door;
    }
}

/// A door stands across the middle of its cell, from wall to wall, and slides aside as the eye comes near.
std::optional<Raycaster::Hit> Raycaster::hitDoor(Cell cell, QPointF from, QPointF ray) const
{
    constexpr qreal opensWithin = 1.6;
    constexpr qreal isOpenWithin = 0.8;
    const QPointF middle = centreOf(cell);
    const auto isWall = [&](Cell step) { return m_interior.wallTiles.contains(m_interior.grid.at(cell + step)); };
    const bool runsAcross = int(isWall({-1, 0})) + int(isWall({1, 0})) >= int(isWall({0, -1})) + int(isWall({0, 1}));
    const qreal approach = runsAcross ? ray.y() : ray.x();
    if (qFuzzyIsNull(approach))
        return std::nullopt;
    const qreal depth = (runsAcross ? middle.y() - from.y() : middle.x() - from.x()) / approach;
    const QPointF place = from + ray * depth - cell.toPoint();
    const qreal along = runsAcross ? place.x() : place.y();
    const qreal opening =
        std::clamp((opensWithin - QLineF(from, middle).length()) / (opensWithin - isOpenWithin), 0.0, 1.0);
    if (depth <= 0 || along < opening || along >= 1)
        return std::nullopt;
    return Hit{depth, &m_textures[Door], along - opening};
}

void Raycaster::castColumns(const Eye &eye)
{
    const QPointF forward = forwardOf(eye);
    const QPointF right = rightOf(eye);
    const qreal horizon = m_frame.height() / 2.0;
    m_columns.clear();
    m_depths.clear();
    for (int x = 0; x < m_frame.width(); ++x) {
        const Hit hit = cast(eye.place, forward + right * ((x + 0.5 - m_frame.width() / 2.0) / m_focalLength));
        const qreal height = m_focalLength / std::max(hit.depth, nearest);
        const qreal wallTop = horizon - height / 2;
        const int top = std::max(qCeil(wallTop - 0.5), 0);
        const auto *texels =
            reinterpret_cast<const QRgb *>(hit.texture->texels.constScanLine(int(texelOf(toFixed(hit.across)))));
        m_columns.push_back(
            {top, m_frame.height() - top, texels, toFixed((top + 0.5 - wallTop) / height), toFixed(1 / height)});
        m_depths.push_back(hit.depth);
    }
}

/// Row by row, which is how the frame lies in memory, and how a floor's distance stays the same.
void Raycaster::paintRow(int y, const Eye &eye)
{
    const qreal belowHorizon = y + 0.5 - m_frame.height() / 2.0;
    const Texture &flat = m_textures[belowHorizon > 0 ? Floor : Ceiling];
    const auto *texels = reinterpret_cast<const QRgb *>(flat.texels.constBits());
    const qreal depth = m_focalLength / 2 / std::max(std::abs(belowHorizon), 0.5);
    const QPointF step = flat.isPlain ? QPointF() : rightOf(eye) * (depth / m_focalLength);
    const QPointF first = eye.place + forwardOf(eye) * depth - step * (m_frame.width() / 2.0);
    quint32 u = toFixed(first.x());
    quint32 v = toFixed(first.y());
    const quint32 stepU = toFixed(step.x());
    const quint32 stepV = toFixed(step.y());

    auto *pixel = reinterpret_cast<QRgb *>(m_frame.scanLine(y));
    for (Column &column : m_columns) {
        if (y >= column.top && y < column.bottom) {
            *pixel++ = column.texels[texelOf(column.down)];
            column.down += column.step;
        } else {
            *pixel++ = texels[texelOf(v) << texelBits | texelOf(u)];
        }
        u += stepU;
        v += stepV;
    }
}

void Raycaster::paintBillboard(QPainter &painter, const Billboard &billboard, const Eye &eye) const
{
    constexpr qreal share = 0.7; ///< of a wall's height
    const QPointF away = billboard.place - eye.place;
    const qreal depth = QPointF::dotProduct(away, forwardOf(eye));
    if (depth < 0.3)
        return;
    const qreal cell = m_focalLength / depth;
    const qreal middle = m_frame.width() / 2.0 + QPointF::dotProduct(away, rightOf(eye)) * cell;
    const QRectF place(middle - share * cell / 2, m_frame.height() / 2.0 + (0.5 - share) * cell, share * cell,
                       share * cell);
    QRegion seen;
    for (int x = std::max(qFloor(place.left()), 0); x < std::min(qCeil(place.right()), m_frame.width()); ++x) {
        if (m_depths[size_t(x)] > depth)
            seen += QRect(x, 0, 1, m_frame.height());
    }
    if (seen.isEmpty())
        return;
    painter.setClipRegion(seen);
    painter.drawImage(place, billboard.picture);
}

} // namespace tw
