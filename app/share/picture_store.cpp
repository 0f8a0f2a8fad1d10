#include "app/share/picture_store.h"

#include "editor/render/picture_cache.h"

#include <QBuffer>
#include <QPainter>

namespace tw {
namespace {

constexpr int tileSide = 256;
constexpr int backgroundSide = 1920;

/// A new image has none of the old one's texts.
QImage pixelsAlone(const QImage &image)
{
    QImage bare(image.size(), QImage::Format_ARGB32_Premultiplied);
    bare.fill(Qt::transparent);
    QPainter(&bare).drawImage(0, 0, image);
    return bare;
}

bool isOpaque(const QImage &image)
{
    const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
    return std::all_of(pixels, pixels + qsizetype(image.width()) * image.height(),
                       [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

QByteArray encoded(const QImage &image, const char *format, int quality = -1)
{
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

} // namespace

PictureName PictureStore::addTile(const Picture &picture, bool keepsSize)
{
    QImage image = PictureCache::decode(picture.path);
    if (!image.isNull() && !picture.frame.isNull()) {
        const QSize others = picture.sheet.pitch() * std::max(picture.blockSide - 1, 0);
        image = image.copy({picture.frame.topLeft(), picture.frame.size() + others});
    }
    if (picture.transparent)
        image = PictureCache::withoutColour(image, *picture.transparent);
    if (picture.blockSide == 0)
        return {add(keepsSize ? image : reduced(image, tileSide), false)};
    return {.file = add(image, false),
            .sheet = SheetLayout{picture.sheet.frame, picture.sheet.spacing},
            .blockSide = picture.blockSide};
}

QString PictureStore::addTexture(const QString &path)
{
    return add(reduced(PictureCache::decode(path), tileSide), true);
}

QString PictureStore::addBackground(const QString &path)
{
    return add(reduced(PictureCache::decode(path), backgroundSide), true);
}

QImage PictureStore::reduced(const QImage &image, int largestSide) const
{
    const int side = largestSide / m_shrinking;
    if (std::max(image.width(), image.height()) <= side)
        return image;
    return image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QString PictureStore::add(const QImage &image, bool mayBeLossy)
{
    constexpr qsizetype largestLossless = 60'000;
    constexpr int jpegQuality = 85;
    if (image.isNull())
        return {};
    const QImage bare = pixelsAlone(image);
    QByteArray bytes = encoded(bare, "PNG");
    const QByteArray jpeg = mayBeLossy && bytes.size() > largestLossless && isOpaque(bare)
        ? encoded(bare, "JPEG", jpegQuality)
        : QByteArray();
    const bool isJpeg = !jpeg.isEmpty() && jpeg.size() < bytes.size();
    if (isJpeg)
        bytes = jpeg;
    if (const QString known = m_files.key(bytes); !known.isEmpty())
        return known;
    const QString name = QString("pictures/%1.%2").arg(m_files.size() + 1).arg(isJpeg ? "jpg" : "png");
    return m_files.insert(name, bytes).key();
}

} // namespace tw
