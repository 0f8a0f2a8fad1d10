#pragma once

#include <QtGlobal>

#include <iterator>

namespace tw {

/// Input past these is refused before anything large is allocated.
namespace limits {
inline constexpr qint64 fileBytes = qint64(64) << 20;
inline constexpr int lines = 1'000'000;
inline constexpr int side = 20'000;
inline constexpr qint64 cells = 16'777'216;
inline constexpr int cellNumber = 999'999'999;
inline constexpr int tiles = 4096;
inline constexpr qint64 headerBytes = qint64(4) << 20;
inline constexpr int nesting = 32;
inline constexpr int diagnosticsPerCode = 100;
} // namespace limits

/// A container's size as an int, which the limits above make safe.
template <class Container>
constexpr int sizeOf(const Container &container)
{
    return static_cast<int>(std::size(container));
}

} // namespace tw
