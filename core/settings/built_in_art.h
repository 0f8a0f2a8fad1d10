#pragma once

#include "core/settings/tile_table.h"

/// The art that a project file can ask for by name.
namespace tw {

struct BuiltInLook
{
    Message name;
    TileLook look; ///< its sprite is its word after "sprite"

    bool isGround() const { return look.joins == Joins::Above; }
};

const QList<BuiltInLook> &builtInLooks();
/// Null if that is the word of none.
const BuiltInLook *builtInLook(const QString &sprite);

struct BuiltInBackground
{
    Message name;
    Background background;
};

const QList<BuiltInBackground> &builtInBackgrounds();
/// One of those by its word, or a colour such as "#203040". Nothing for any other word, which may name a picture.
std::optional<Background> backgroundNamed(const QString &word);

} // namespace tw
