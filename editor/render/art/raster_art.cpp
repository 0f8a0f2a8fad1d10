#include "editor/render/sprites.h"

#include <QFile>

#include <span>

// For a Qt without its SVG module: cmake/Art.cmake has drawn each picture at build time.

namespace tw {

namespace {

QImage scaledPicture(const QString &name, QSize size)
{
    const QImage large = QImage(":/icons/" + name + ".png").convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (!large.isNull())
        return large.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QImage blank(size, QImage::Format_ARGB32_Premultiplied);
    blank.fill(Qt::transparent);
    return blank;
}

} // namespace

/// A picture that has the colour was also drawn with black and with white in its place. Any other lies between them.
QImage renderSvg(const QString &name, QSize size, QByteArrayView, QColor toColour)
{
    if (!toColour.isValid() || !QFile::exists(":/icons/" + name + ".000000.png"))
        return scaledPicture(name, size);
    QImage image = scaledPicture(name + ".000000", size);
    const QImage lightest = scaledPicture(name + ".ffffff", size);
    const auto blend = [](int dark, int light, int share) { return dark + (light - dark) * share / 255; };
    for (int y = 0; y < image.height(); ++y) {
        auto *pixel = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (const QRgb light :
             std::span(reinterpret_cast<const QRgb *>(lightest.scanLine(y)), size_t(image.width()))) {
            const QRgb dark = *pixel;
            *pixel++ = qRgba(blend(qRed(dark), qRed(light), toColour.red()),
                             blend(qGreen(dark), qGreen(light), toColour.green()),
                             blend(qBlue(dark), qBlue(light), toColour.blue()), qAlpha(dark));
        }
    }
    return image;
}

} // namespace tw
