#pragma once

/// The few sizes that the window is built from, in logical pixels.
namespace tw::metrics {

inline constexpr int smallGap = 4;
inline constexpr int gap = 8;
inline constexpr int largeGap = 24;
inline constexpr int radius = 5;
inline constexpr int smallIcon = 16;
inline constexpr int toolIcon = 20;
inline constexpr int controlHeight = 26;

} // namespace tw::metrics
