#include "editor/project/thumbnails.h"

#include "core/catalog.h"
#include "editor/widgets/metrics.h"

#include <QPainter>

namespace tw {

namespace {

constexpr int mostKept = 400;

/// A long level is cut into this many strips, one above the other, so that all of it shows as large as it can.
int stripsFor(QSize cells, QSize room)
{
    constexpr int mostStrips = 5;
    const auto scaleWith = [&](int strips) {
        return std::min(qreal(room.width()) * strips / cells.width(), qreal(room.height()) / strips / cells.height());
    };
    int strips = 1;
    while (strips < mostStrips && scaleWith(strips + 1) > 1.4 * scaleWith(strips))
        ++strips;
    return strips;
}

QImage withRoundCorners(const QImage &picture, qreal radius)
{
    QImage image(picture.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture);
    painter.drawRoundedRect(image.rect(), radius, radius);
    return image;
}

} // namespace

Thumbnails::Thumbnails(ContextSource context, QObject *parent)
    : QObject(parent), m_context(std::move(context)), m_entries(mostKept)
{
    m_worker.setMaxThreadCount(1);
    m_worker.setThreadPriority(QThread::LowPriority);
}

Thumbnails::~Thumbnails()
{
    m_worker.clear();
}

void Thumbnails::paint(QPainter &painter, const QRect &place, const QString &path, quint64 revision, bool isDark)
{
    if (!m_entries.contains(path))
        m_entries.insert(path, new Entry);
    Entry &entry = *m_entries[path];
    painter.drawPixmap(place, entry.picture);

    const Request request{revision, place.size(), painter.device()->devicePixelRatio(), isDark};
    if (std::exchange(entry.request, request) == request)
        return;
    m_worker.start([=, this, context = m_context()] {
        const Result<Map> map = openMap(path, context);
        QMetaObject::invokeMethod(this, [this, path, image = map ? render(*map, request) : QImage()] {
            if (Entry *waiting = m_entries[path])
                waiting->picture = QPixmap::fromImage(image);
            emit updated();
        });
    });
}

QImage Thumbnails::render(const Map &map, const Request &request)
{
    const QRgb background = map.tiles().background(request.isDark);
    QImage level(request.size * request.pixelRatio, QImage::Format_RGB32);
    level.fill(QColor(background));
    if (!map.grid().size().isEmpty())
        paintStrips(level, map, background);
    QImage card = withRoundCorners(level, metrics::smallGap * request.pixelRatio);
    card.setDevicePixelRatio(request.pixelRatio);
    return card;
}

void Thumbnails::paintStrips(QImage &image, const Map &map, QRgb background)
{
    const QSize cells = map.grid().size();
    const int strips = stripsFor(cells, image.size());
    const QSize room(image.width(), image.height() / strips);
    const QSize stripCells((cells.width() + strips - 1) / strips, cells.height());
    const QSize strip = stripCells.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
    // Few sizes for all levels, so that each sprite is drawn only once.
    const qreal shownCell = qreal(strip.height()) / cells.height();
    const qreal cellSize = shownCell >= 2 ? 12 * qCeil(shownCell / 12) : shownCell;

    m_painter.setMap(map);
    const QRect area({}, QSize(int(cells.width() * cellSize), int(cells.height() * cellSize)).expandedTo({1, 1}));
    const QSize shown = (QSizeF(cells) * shownCell).toSize().expandedTo({1, 1});
    const Projection projection{cellSize, {}};
    const QImage whole = m_painter.opaque(map.grid(), projection, area, {background})
                             .scaled(shown, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    const QSize spare = room - strip;
    const int sky = map.game->perspective == Perspective::SideOn ? spare.height() : spare.height() / 2;
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int index = 0; index < strips; ++index) {
        const QRect band(QPoint(0, index * image.height() / strips), room);
        const QPoint corner = band.topLeft() + QPoint(spare.width() / 2, sky);
        const QRect part(QPoint(index * strip.width(), 0), strip);
        // The background goes on round the level, so that the card shows no seam.
        if (projection.showsSprites()) {
            painter.save();
            painter.setClipRect(band);
            painter.translate(corner - part.topLeft());
            painter.scale(shownCell / cellSize, shownCell / cellSize);
            m_painter.paintBackground(painter, painter.clipBoundingRect().toAlignedRect(), projection, cells.height(),
                                      background);
            painter.restore();
        }
        painter.drawImage(corner, whole, part);
    }
}

} // namespace tw
