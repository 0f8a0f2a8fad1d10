#pragma once

#include "core/settings/tile_table.h"

#include <QImage>
#include <QMap>

namespace tw {

/// Copies of the user's pictures, encoded anew: so they are small, any player reads them, and no metadata goes along.
class PictureStore
{
public:
    explicit PictureStore(int shrinking) : m_shrinking(shrinking) {}

    // Each returns the copy's name, or an empty one if the picture cannot be read.

    /// Of a sheet, only the frames that are used. One that is drawn to a scale keeps its size.
    PictureName addTile(const Picture &picture, bool keepsSize);
    QString addTexture(const QString &path);
    QString addBackground(const QString &path);

    const QMap<QString, QByteArray> &files() const { return m_files; }

private:
    QImage reduced(const QImage &image, int largestSide) const;
    QString add(const QImage &image, bool mayBeLossy);

    int m_shrinking;
    QMap<QString, QByteArray> m_files;
};

} // namespace tw
