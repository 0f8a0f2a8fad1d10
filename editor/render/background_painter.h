#pragma once

#include "core/settings/tile_table.h"
#include "editor/render/projection.h"

#include <QImage>

class QPainter;

namespace tw {

/// Draws a level's background. A picture stands on the level's bottom edge, and repeats along it.
class BackgroundPainter
{
public:
    /// The painter draws in physical pixels. `rows` is the level's height.
    void paint(QPainter &painter, const QRect &area, const Background &background, const Projection &projection,
               int rows);

private:
    /// Null while a picture is being decoded, or if it cannot be.
    const QImage &imageOf(const Background &background, int height);

    Background m_shown;
    int m_height = 0;
    QImage m_image;
};

} // namespace tw
