#pragma once

#include <QtGlobal>

namespace tw {

/// The colour that is this many hundredths of the way from one to the other.
constexpr quint32 mixed(quint32 from, quint32 to, quint32 hundredths)
{
    quint32 rgb = 0;
    for (const int shift : {0, 8, 16})
        rgb |= ((from >> shift & 0xff) * (100 - hundredths) + (to >> shift & 0xff) * hundredths) / 100 << shift;
    return rgb;
}

} // namespace tw
