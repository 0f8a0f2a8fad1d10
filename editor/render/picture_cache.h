#pragma once

#include "core/settings/tile_table.h"

#include <QCache>
#include <QImage>
#include <QMutex>
#include <QObject>
#include <QSet>
#include <QThreadPool>

#include <atomic>

namespace tw {

/// The user's pictures, decoded once and kept no larger than a tile is ever drawn. Any thread may use it.
class PictureCache final : public QObject
{
    Q_OBJECT

public:
    static PictureCache &instance();

    /// Of the picture or its frame, without decoding it. Empty if it cannot be read.
    static QSize sizeOf(const Picture &picture);

    /// The whole file at its full size, however long that takes. Null if it cannot be read, or is too large.
    static QImage decode(const QString &path);
    /// Of an image as decode() gives it.
    static QImage withoutColour(QImage image, QRgb colour);

    /// Null if it cannot be read. On the window's thread, a large picture is decoded in the background: until
    /// loaded() there is nothing.
    std::optional<QImage> pixelsOf(const Picture &picture);

    /// For an export, which cannot be drawn again later.
    void waitFor(const TileTable &tiles);

    /// Changes with each loaded().
    int generation() const { return m_generation; }

signals:
    void loaded();

private:
    PictureCache();

    static QString keyOf(const Picture &picture);
    QImage load(const Picture &picture);

    QMutex m_mutex;
    QCache<QString, QImage> m_reduced;
    QCache<QString, QImage> m_sheets; ///< at full size, for their other frames
    QSet<QString> m_loading;
    std::atomic<int> m_generation = 0;
    QThreadPool m_workers;
};

} // namespace tw
