#pragma once

#include "core/settings/settings.h"
#include "editor/render/tile_painter.h"

#include <QCache>
#include <QObject>
#include <QPixmap>
#include <QThreadPool>

namespace tw {

/// Small pictures of levels, drawn on a worker thread as they are first asked for.
class Thumbnails final : public QObject
{
    Q_OBJECT

public:
    static constexpr QSize leastSize{192, 96};

    using ContextSource = std::function<LoadContext()>;

    explicit Thumbnails(ContextSource context, QObject *parent = nullptr);
    ~Thumbnails() override;
    Q_DISABLE_COPY_MOVE(Thumbnails)

    /// Paints the newest picture that there is of the level, and asks for another if `revision` has changed.
    void paint(QPainter &painter, const QRect &place, const QString &path, quint64 revision, bool isDark);

signals:
    void updated();

private:
    struct Request
    {
        quint64 revision = 0;
        QSize size{};
        qreal pixelRatio = 0;
        bool isDark = false;

        friend bool operator==(const Request &, const Request &) = default;
    };

    struct Entry
    {
        Request request;
        QPixmap picture;
    };

    QImage render(const Map &map, const Request &request);
    /// The map has at least one cell.
    void paintStrips(QImage &image, const Map &map, QRgb background);

    ContextSource m_context;
    QCache<QString, Entry> m_entries;
    TilePainter m_painter; ///< the worker's alone
    QThreadPool m_worker;
};

} // namespace tw
