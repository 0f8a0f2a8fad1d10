#pragma once

#include <QFlags>

namespace tw {

/// What the canvas draws besides the tiles.
enum class Layer {
    GridLines = 1,
    Guides = 2, ///< the rules' overlay: patrols, paths and wires
    Reach = 4,
    Trail = 8,
};
Q_DECLARE_FLAGS(Layers, Layer)

inline constexpr Layers usualLayers{Layer::GridLines, Layer::Guides, Layer::Trail};

} // namespace tw

Q_DECLARE_OPERATORS_FOR_FLAGS(tw::Layers)
