#pragma once

#include "core/game/interfaces/scene.h"
#include "core/level/grid.h"
#include "core/settings/tile_table.h"
#include "editor/render/background_painter.h"
#include "editor/render/projection.h"

#include <QHash>
#include <QImage>
#include <QSet>

#include <unordered_map>

class QPainter;

namespace tw {

struct Map;

/// Draws tiles for the canvas, the minimap, play and export. Each picture is scaled once per zoom.
///
/// Painters passed in must draw in physical pixels.
class TilePainter
{
public:
    /// What lies behind the tiles of an opaque picture.
    struct Backdrop
    {
        QRgb colour = 0;
        bool hasGridLines = false;

        friend bool operator==(Backdrop, Backdrop) = default;
    };

    const TileTable &tiles() const { return m_tiles; }
    void setTiles(const TileTable &tiles);
    /// These cells show their tile's active look. Returns whether that is a change.
    bool setActiveCells(const QSet<Cell> &cells) { return std::exchange(m_activeCells, cells) != cells; }
    /// Both of the above, as the map starts.
    bool setMap(const Map &map);
    QRgb colourOf(Tile tile) const;

    /// The pixels of `area`, which lies inside the grid. The cost follows the pixels, not the cells.
    QImage opaque(const Grid &grid, const Projection &projection, QRect area, Backdrop backdrop);

    /// The chosen background, or else this colour.
    void paintBackground(QPainter &painter, const QRect &area, const Projection &projection, int rows, QRgb colour);
    void paintTiles(QPainter &painter, const Grid &grid, const Projection &projection, CellRect cells);
    void paintActor(QPainter &painter, const Actor &actor, const Projection &projection);

private:
    /// A tile, whether it is active, and for each side in the order of neighbourSteps whether it is drawn differently.
    using Look = quint64;
    static constexpr int sideBits = 5;
    static constexpr Look activeBit = 1 << 4;

    Joins joinsOf(Tile tile) const
    {
        if (tile < m_joins.size())
            return m_joins[tile];
        return m_otherJoins.isEmpty() ? Joins::None : m_otherJoins.value(tile);
    }

    bool hasUnderlay(Tile tile) const
    {
        return m_tiles.underlay != emptyTile && tile != emptyTile && tile != m_tiles.underlay;
    }
    Look lookAt(const Grid &grid, Cell cell) const;
    void useSize(int size);
    const QImage &picture(Look look);
    const QImage &opaquePicture(Look look);
    void copySprites(QImage &image, const Grid &grid, const Projection &projection, QRect area);
    void paintOverBackground(QImage &image, const Grid &grid, const Projection &projection, QRect area);
    void paintOverflowing(QImage &image, const Grid &grid, const Projection &projection, QRect area);
    void sampleColours(QImage &image, const Grid &grid, const Projection &projection, QRect area) const;

    TileTable m_tiles;
    QList<Tile> m_overflowing; ///< those whose pictures are larger than a cell
    QSet<Cell> m_activeCells;
    std::array<Joins, 256> m_joins{};
    QHash<Tile, Joins> m_otherJoins;
    BackgroundPainter m_background;
    int m_size = 0;
    int m_pictureGeneration = 0;
    Backdrop m_backdrop;
    QList<Tile> m_ramps; ///< of grass, which overflows into the ground below: as many as a Look has room for
    std::unordered_map<Look, QImage> m_pictures;
    std::unordered_map<Look, QImage> m_opaquePictures;
    QHash<QString, QImage> m_actors;
};

} // namespace tw
