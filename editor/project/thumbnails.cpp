#include "editor/project/thumbnails.h"

#include "core/catalog.h"
#include "editor/widgets/metrics.h"

#include <QPainter>

namespace tw {

namespace {

constexpr int mostKept = 400;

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

void Thumbnails::paint(QPainter &painter, QPoint topLeft, const QString &path, quint64 revision, bool isDark)
{
    if (!m_entries.contains(path))
        m_entries.insert(path, new Entry);
    Entry &entry = *m_entries[path];
    painter.drawPixmap(topLeft, entry.picture);

    const Request request{revision, painter.device()->devicePixelRatio(), isDark};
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
    // One size for all levels, so that each sprite is drawn only once. A long level shows its beginning.
    const int spritePixels = 12 * qCeil(request.pixelRatio);
    constexpr int mostCellsWithSprites = 128;
    constexpr int longestShape = 3;
    const QSize whole = map.grid().size().expandedTo({1, 1});
    const QSize cells = whole.boundedTo({std::max(whole.height() * longestShape, 48), whole.height()});
    const QSize pixels = size * request.pixelRatio;
    const QSize fitted = cells.scaled(pixels, Qt::KeepAspectRatio).expandedTo({1, 1});
    const qreal cellSize = std::max(cells.width(), cells.height()) <= mostCellsWithSprites
        ? spritePixels
        : Projection::crisp(qreal(fitted.width()) / cells.width());

    m_painter.setMap(map);
    const QRgb background = map.tiles().background(request.isDark);
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QImage level(pixels, QImage::Format_RGB32);
    level.fill(QColor(background));
    if (!map.grid().size().isEmpty()) {
        const QRect area({}, QSize(int(cells.width() * cellSize), int(cells.height() * cellSize)).expandedTo({1, 1}));
        const QSize spare = pixels - fitted;
        const bool standsOnGround = map.game->perspective == Perspective::SideOn;
        QPainter(&level).drawImage(spare.width() / 2, standsOnGround ? spare.height() : spare.height() / 2,
                                   m_painter.opaque(map.grid(), {cellSize, {}}, area, {background})
                                       .scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(level);
    painter.drawRoundedRect(image.rect(), metrics::smallGap * request.pixelRatio,
                            metrics::smallGap * request.pixelRatio);
    painter.end();
    image.setDevicePixelRatio(request.pixelRatio);
    return image;
}

} // namespace tw
