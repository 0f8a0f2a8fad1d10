#pragma once

#include "core/geometry/shape.h"
#include "core/level/cell.h"
#include "core/settings/parameter.h"
#include "core/settings/sheet_layout.h"

#include <QRect>

#include <optional>

namespace tw {

/// How a tile's picture depends on its neighbours.
enum class Joins {
    None,
    Above,   ///< under any tile that joins this way, it is drawn with the sprite "<name>-under"
    Outline, ///< each side that faces another kind gets the sprite "<name>-edge"
    Block,   ///< its picture is a frame of a block: see Picture::facing()
};

/// A picture of the user's own.
struct Picture
{
    QString path{};   ///< absolute; empty if there is none
    QRect frame{};    ///< the part of a sheet, in its pixels; null for all of it
    size_t stamp = 0; ///< changes when the file does
    SheetLayout sheet{};
    std::optional<quint32> transparent{}; ///< the RGB that is not drawn

    int blockSide = 0; ///< 3 or 4 if the frame is the top left of a block of that many frames a side

    /// The frame of the block for a tile that has no neighbour like itself on these sides. The first three columns and
    /// rows are a patch with its edges. The fourth are for what is one cell wide, or high.
    Picture facing(Qt::Edges open) const;

    explicit operator bool() const { return !path.isEmpty(); }
    friend bool operator==(const Picture &, const Picture &) = default;
};

/// What a project or a level has chosen to be behind its tiles, whatever the theme.
struct Background
{
    quint32 colour = 0x3c4250; ///< RGB, which also stands for the rest in small views
    QString scene{};           ///< one of ours
    Picture picture{};

    bool isPlain() const { return scene.isEmpty() && !picture; }
    friend bool operator==(const Background &, const Background &) = default;
};

/// Where a picture that is not as tall as its cell lies in it.
enum class Anchor { Floor, Middle, Ceiling };

struct TileLook
{
    QString sprite{};          ///< empty: drawn as its character
    quint32 colour = 0x8a8f98; ///< RGB, for views too small for the sprite
    Joins joins = Joins::None;
    QString activeSprite{}; ///< of a switch that is on, or a gate that is open
    quint32 tint = 0;       ///< RGB that replaces the sprite's body colour, or 0
    Picture picture{};      ///< drawn instead of the sprites
    Picture activePicture{};
    int scale = 0; ///< the game's pixels for 100 of the picture's, or 0 to fit the cell
    Anchor anchor = Anchor::Floor;
    bool isCutToShape = false; ///< its sprite is a texture, of which only the tile's shape shows

    friend bool operator==(const TileLook &, const TileLook &) = default;
};

/// In the game's pixels, from the bottom left of the tile's cell.
struct TileBox
{
    static constexpr int cellSide = usualCellSide;

    /// A box may reach this far out of its cell.
    static constexpr int greatestOverhang = 3 * cellSide;

    int left = 0;
    int bottom = 0;
    int right = 0;
    int top = 0;

    Box toBox() const { return {px(left), px(bottom), px(right), px(top)}; }
};

/// How many of a tile a map may have.
struct TileCount
{
    int least = 0;
    int most = std::numeric_limits<int>::max();
    bool mayBeAbsent = false; ///< whatever `least` says

    bool allows(int count) const { return (count >= least && count <= most) || (count == 0 && mayBeAbsent); }
};

/// What all tiles of one kind do. Each is a static object, known by its address. A game may derive from
/// it to say how its tiles play.
struct Behaviour
{
    /// What the editor needs to know of it. The palette groups tiles by this.
    enum class Role {
        Terrain,
        Item,
        Danger,
        Mechanism,
        Start, ///< a map has one: painting it removes the others
        Exit,  ///< leads to the next level
        Decoration,
        Unknown, ///< means something in the user's game that we cannot play
    };

    QString id{}; ///< the word after "is" in a project file
    Message name{};
    Message summary{}; ///< what it does, for whoever chooses one
    Role role = Role::Terrain;
    TileLook look{};
    TileBox box{};
    QList<const Parameter *> parameters{};
    QList<Tile> needsBelow{}; ///< if it must stand on a tile that is like one of these
    TileCount count{};
    bool encloses = false; ///< it closes a map in, for the checks of its shape
};

/// One row of a tile table.
struct TileType
{
    enum class Origin {
        Game,
        Project,
        Unstated, ///< a project's entry that does not say what the tile does, and so is a decoration
        Blank,    ///< the character that a file has for an empty cell
    };

    Tile tile = emptyTile;
    const Behaviour *behaviour = nullptr;
    Message name{};
    TileLook look{};
    Shape shape{};                      ///< from the bottom left of its cell
    bool hasOwnShape = false;           ///< the project gives it
    Anchor usualAnchor = Anchor::Floor; ///< that of its picture before then
    ParameterValues values{};
    QList<Tile> needsBelow{};
    TileCount count{};
    Origin origin = Origin::Game;
    Tile like = 0;           ///< the standard tile that it is, or that it copies
    Tile mirroredAcross = 0; ///< the standard tile that is its image in a left-right flip, if another one is
    Tile mirroredUpDown = 0;

    /// A standard tile with the name and the look of its behaviour, unless it is given its own.
    static TileType of(Tile tile, const Behaviour &behaviour, const Message &name = {}, const TileLook &look = {});

    /// Its picture then rests on whichever of the cell's floor and ceiling the shape does. If on neither, a box centres
    /// it, and any other shape leaves it where it is.
    void setShape(const Shape &outline);

    bool is(Behaviour::Role role) const { return behaviour->role == role; }
    bool isCustom() const { return origin != Origin::Game; }

    /// Whether the two are shown alike.
    friend bool operator==(const TileType &a, const TileType &b);
};

/// All the tiles of a game, standard or the user's, in palette order. The first is what a new brush holds.
struct TileTable
{
    QList<TileType> rows{};
    quint32 lightBackground = 0;
    quint32 darkBackground = 0;

    std::optional<Background> chosenBackground{};
    Tile underlay = emptyTile; ///< a floor whose picture also shows under every other tile

    /// The colour behind the tiles.
    quint32 background(bool isDark) const
    {
        if (chosenBackground)
            return chosenBackground->colour;
        return isDark ? darkBackground : lightBackground;
    }
    const TileType *find(Tile tile) const;
    bool is(Tile tile, Behaviour::Role role) const { return find(tile) && find(tile)->is(role); }
    const Behaviour *behaviourOf(Tile tile) const { return find(tile) ? find(tile)->behaviour : nullptr; }

    /// Whether another tile has the same sprite, so that this one needs its character beside it.
    bool hasLookalike(const TileType &type) const;

    /// The first tile with this behaviour.
    std::optional<Tile> firstOf(const Behaviour &behaviour) const;

    /// Also names the empty tile and unknown ones.
    Message nameOf(Tile tile) const;
    /// The tile that a flip turns it into: the opposite arrow, or the ramp that rises the other way.
    Tile mirrored(Tile tile, Qt::Orientation orientation) const;

    friend bool operator==(const TileTable &, const TileTable &) = default;
};

/// A character as a message shows it: in quotes, or by name if it is invisible.
Message describeCharacter(Tile tile);

} // namespace tw
