#pragma once

#include "core/settings/tile_table.h"

#include <QCache>
#include <QImage>
#include <QMutex>
#include <QObject>
#include <QSet>

#if QT_CONFIG(thread)
#include <QThreadPool>
#endif

#include <atomic>

namespace tw {

/// The user's pictures, decoded once and kept no larger than a tile is ever drawn. Any thread may use it.
class PictureCache final : public QObject
{
    Q_OBJECT

public:
    /// A background is kept larger than a tile.
    enum class Use { Tile, Background };

    static PictureCache &instance();

    /// Of the picture or its frame, without decoding it. Empty if it cannot be read.
    static QSize sizeOf(const Picture &picture);

    /// The whole file at its full size, however long that takes. Null if it cannot be read, or is too large.
    static QImage decode(const QString &path);
    /// Of an image as decode() gives it.
    static QImage withoutColour(QImage image, QRgb colour);

    /// Null if it cannot be read. On the window's thread, a large picture is decoded in the background: until
    /// loaded() there is nothing.
    std::optional<QImage> pixelsOf(const Picture &picture, Use use = Use::Tile);

    /// For an export, which cannot be drawn again later.
    void waitFor(const TileTable &tiles);

    /// Changes with each loaded().
    int generation() const { return m_generation; }

signals:
    void loaded();

private:
    PictureCache();

    static QString keyOf(const Picture &picture, Use use);
    QImage load(const Picture &picture, Use use);
    /// False in a browser, where there are no threads.
    bool loadLater(const Picture &picture, Use use);

    QMutex m_mutex;
    QCache<QString, QImage> m_reduced;
    QCache<QString, QImage> m_sheets; ///< at full size, for their other frames
    QSet<QString> m_loading;
    std::atomic<int> m_generation = 0;
#if QT_CONFIG(thread)
    QThreadPool m_workers;
#endif
};

} // namespace tw
