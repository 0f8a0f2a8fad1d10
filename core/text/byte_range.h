#pragma once

#include <QByteArrayView>

namespace tw {

/// From `begin` up to `end`, in bytes. The limit on a file's size keeps both within an int.
struct ByteRange
{
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
    QByteArrayView in(QByteArrayView bytes) const { return bytes.sliced(begin, size()); }
    friend bool operator==(ByteRange, ByteRange) = default;
};

} // namespace tw
