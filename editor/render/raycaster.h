#pragma once

#include "core/game/interfaces/interior.h"
#include "core/game/interfaces/scene.h"

#include <QImage>

namespace tw {

/// Draws a level from inside, with one ray for each column of pixels.
class Raycaster
{
public:
    /// Something flat that always faces the eye, and stands on the floor.
    struct Billboard
    {
        QPointF place;
        QImage picture;
    };

    void setInterior(const Interior &interior);

    /// The picture is valid until the next call.
    const QImage &render(QSize size, const Eye &eye, QList<Billboard> billboards = {});

private:
    /// A square of texels. A wall's is stored column by column.
    struct Texture
    {
        Interior::Surface source;
        QImage texels;
        bool isPlain = true;
        bool isAwaited = false; ///< its picture is still being decoded
    };

    struct Hit
    {
        qreal depth = 0; ///< along the line of sight, in cells
        const Texture *texture = nullptr;
        qreal across = 0; ///< from 0 at the texture's left to 1
    };

    /// What one column of the picture shows between its ceiling and its floor.
    struct Column
    {
        int top = 0;
        int bottom = 0;
        const QRgb *texels = nullptr;
        quint32 down = 0; ///< in the texture, with 16 bits of fraction
        quint32 step = 0;
    };

    enum Slot : size_t { North, South, West, East, Door, Floor, Ceiling, SlotCount };

    void loadTextures();
    Hit cast(QPointF from, QPointF ray) const;
    std::optional<Hit> hitDoor(Cell cell, QPointF from, QPointF ray) const;
    void castColumns(const Eye &eye);
    void paintRow(int y, const Eye &eye);
    void paintBillboard(QPainter &painter, const Billboard &billboard, const Eye &eye) const;

    Interior m_interior;
    std::array<Texture, SlotCount> m_textures;
    QImage m_frame;
    qreal m_focalLength = 1; ///< in pixels
    std::vector<Column> m_columns;
    std::vector<qreal> m_depths;
};

} // namespace tw
