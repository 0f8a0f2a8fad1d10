#include "editor/render/sprites.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace tw {

QImage renderSvg(const QString &name, QSize size, QByteArrayView fromColour, QColor toColour)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly) || image.isNull())
        return image;
    QByteArray source = file.readAll();
    if (toColour.isValid())
        source.replace(fromColour, toColour.name().toLatin1());
    QPainter painter(&image);
    QSvgRenderer(source).render(&painter);
    return image;
}

} // namespace tw
