#include "editor/render/picture_cache.h"

#include "core/files/file_io.h"
#include "core/files/picture_file.h"
#include "core/settings/picture_reader.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QThread>

#include <span>

namespace tw {

namespace {

constexpr qsizetype reducedBytes = qsizetype(256) << 20;
constexpr qsizetype sheetBytes = qsizetype(128) << 20;
constexpr int largestTileSide = 512;
constexpr int largestBackgroundSide = 2560;

/// A picture of up to this many pixels decodes within a frame or so.
constexpr qint64 mostPixelsAwaited = qint64(512) * 512;

QSize fileSizeOf(const QString &path)
{
    const Result<PictureFile> file = inspectPicture({}, path);
    return file && file->size.isValid() ? file->size : QImageReader(path).size();
}

} // namespace

PictureCache::PictureCache() : m_reduced(reducedBytes), m_sheets(sheetBytes)
{
    moveToThread(QCoreApplication::instance()->thread());
#if QT_CONFIG(thread)
    // Each worker holds a whole picture, and one core is the window's.
    m_workers.setMaxThreadCount(std::clamp(QThread::idealThreadCount() - 1, 1, 3));
    m_workers.setThreadPriority(QThread::LowPriority);
    qAddPostRoutine([] {
        instance().m_workers.clear();
        instance().m_workers.waitForDone();
    });
#endif
}

PictureCache &PictureCache::instance()
{
    static PictureCache cache;
    return cache;
}

QSize PictureCache::sizeOf(const Picture &picture)
{
    if (!picture)
        return {};
    return picture.frame.isNull() ? fileSizeOf(picture.path) : picture.frame.size();
}

QImage PictureCache::decode(const QString &path)
{
    auto bytes = readBytes(path);
    if (!bytes)
        return {};
    // Qt knows an XPM by its first comment, which MiniLibX does without.
    if (const Result<PictureFile> file = inspectPicture({}, path); file && file->format == PictureFormat::Xpm)
        bytes->prepend("/* XPM */\n");
    QBuffer buffer(&*bytes);
    QImageReader reader(&buffer);
    const QSize size = reader.size();
    if (size.isEmpty() || std::max(size.width(), size.height()) > largestPictureSide)
        return {};
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QImage PictureCache::withoutColour(QImage image, QRgb colour)
{
    for (int y = 0; y < image.height(); ++y) {
        const std::span line(reinterpret_cast<QRgb *>(image.scanLine(y)), size_t(image.width()));
        std::ranges::replace(line, colour | ~RGB_MASK, QRgb(0));
    }
    return image;
}

QString PictureCache::keyOf(const Picture &picture, Use use)
{
    const QRect &frame = picture.frame;
    return picture.path
        + QString::number(qHashMulti(picture.stamp, frame.x(), frame.y(), frame.width(), frame.height(),
                                     picture.transparent.value_or(~0U), int(use)));
}

std::optional<QImage> PictureCache::pixelsOf(const Picture &picture, Use use)
{
    if (!picture)
        return QImage();
    QMutexLocker locker(&m_mutex);
    if (const QImage *known = m_reduced[keyOf(picture, use)])
        return *known;

    const QSize size = fileSizeOf(picture.path);
    const bool wouldStall =
        QThread::currentThread() == thread() && qint64(size.width()) * size.height() > mostPixelsAwaited;
    if (wouldStall && loadLater(picture, use))
        return std::nullopt;
    locker.unlock();
    return load(picture, use);
}

bool PictureCache::loadLater([[maybe_unused]] const Picture &picture, [[maybe_unused]] Use use)
{
#if QT_CONFIG(thread)
    if (const QString key = keyOf(picture, use); !m_loading.contains(key)) {
        m_loading.insert(key);
        m_workers.start([this, picture, use] {
            load(picture, use);
            ++m_generation;
            emit loaded();
        });
    }
#endif
    return QT_CONFIG(thread);
}

void PictureCache::waitFor(const TileTable &tiles)
{
    for (const TileType &type : tiles.rows) {
        for (const Picture &picture : {type.look.picture, type.look.activePicture}) {
            for (int open = 0; picture && open < (picture.blockSide == 0 ? 1 : 16); ++open)
                load(picture.facing(Qt::Edges(open)), Use::Tile);
        }
    }
    if (tiles.chosenBackground && tiles.chosenBackground->picture)
        load(tiles.chosenBackground->picture, Use::Background);
}

QImage PictureCache::load(const Picture &picture, Use use)
{
    const QString key = keyOf(picture, use);
    const QString sheetKey = keyOf({picture.path, {}, picture.stamp}, use);
    const int largestSideKept = use == Use::Tile ? largestTileSide : largestBackgroundSide;
    QMutexLocker locker(&m_mutex);
    if (const QImage *known = m_reduced[key])
        return *known;
    const QImage *sheet = m_sheets[sheetKey];
    QImage whole = sheet ? *sheet : QImage();
    locker.unlock();

    if (whole.isNull())
        whole = decode(picture.path);
    QImage image = picture.frame.isNull() || whole.isNull() ? whole : whole.copy(picture.frame);
    if (picture.transparent)
        image = withoutColour(image, *picture.transparent);
    if (std::max(image.width(), image.height()) > largestSideKept)
        image = image.scaled(largestSideKept, largestSideKept, Qt::KeepAspectRatio, Qt::SmoothTransformation);

    locker.relock();
    if (!picture.frame.isNull())
        m_sheets.insert(sheetKey, new QImage(whole), whole.sizeInBytes() + 1);
    m_reduced.insert(key, new QImage(image), image.sizeInBytes() + 1);
    m_loading.remove(key);
    return image;
}

} // namespace tw
