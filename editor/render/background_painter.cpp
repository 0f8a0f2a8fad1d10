#include "editor/render/background_painter.h"

#include "core/geometry/geometry.h"
#include "editor/render/picture_cache.h"
#include "editor/render/sprites.h"

#include <QPainter>

namespace tw {
namespace {

/// In cells. Within these, a background is as high as its level.
constexpr int leastRows = 12;
constexpr int mostRows = 24;

/// In pixels. A larger one is enlarged as it is drawn.
constexpr int highestImage = 1600;
constexpr int widestImage = 6400;

} // namespace

const QImage &BackgroundPainter::imageOf(const Background &background, int height)
{
    if (background == m_shown && height == m_height && !m_image.isNull())
        return m_image;
    m_shown = background;
    m_height = height;
    QImage art = background.scene.isEmpty()
        ? PictureCache::instance().pixelsOf(background.picture, PictureCache::Use::Background).value_or(QImage())
        : renderSvg("backgrounds/" + background.scene, {2 * height, height});
    m_image = QImage();
    if (art.isNull())
        return m_image;
    const QSize size = art.size().scaled(widestImage, height, Qt::KeepAspectRatio).expandedTo({1, 1});
    const bool isPixelArt = 4 * art.height() <= height;
    m_image = QImage(size, QImage::Format_RGB32);
    m_image.fill(QColor(background.colour));
    QPainter(&m_image).drawImage(
        0, 0, art.scaled(size, Qt::IgnoreAspectRatio, isPixelArt ? Qt::FastTransformation : Qt::SmoothTransformation));
    return m_image;
}

void BackgroundPainter::paint(QPainter &painter, const QRect &area, const Background &background,
                              const Projection &projection, int rows)
{
    const int height = std::max(qRound(std::clamp(rows, leastRows, mostRows) * projection.cellSize), 1);
    const QImage &image = background.isPlain() ? QImage() : imageOf(background, std::min(height, highestImage));
    if (image.isNull())
        return painter.fillRect(area, QColor(background.colour));

    const int width = std::max(int(qint64(image.width()) * height / image.height()), 1);
    const QPoint corner = projection.toDevice(QPointF(0, rows)).toPoint() - QPoint(0, height);
    // Ours have a plain sky or roof above them. A user's picture repeats upwards too.
    const bool repeatsUpwards = background.scene.isEmpty();
    if (!repeatsUpwards && (area.top() < corner.y() || area.bottom() >= corner.y() + height))
        painter.fillRect(area, QColor(background.colour));
    const int top = repeatsUpwards ? corner.y() + floorDivide(area.top() - corner.y(), height) * height : corner.y();
    const int left = corner.x() + floorDivide(area.left() - corner.x(), width) * width;
    for (int y = top; y <= (repeatsUpwards ? area.bottom() : top); y += height) {
        for (int x = left; x <= area.right(); x += width)
            painter.drawImage(QRect(x, y, width, height), image);
    }
}

} // namespace tw
