#pragma once

#include "core/text/text.h"

namespace tw {

/// The way from one text to another and back. It holds only the bytes that differ.
class Patch
{
public:
    Patch(const Text &before, const Text &after);

    Text applied(Text before) const;
    Text reverted(Text after) const;
    /// The bytes held, which is what an undo step costs.
    qsizetype weight() const;

private:
    enum Side { Before, After };

    /// Bytes that changed inside one line.
    struct Splice
    {
        int line = 0; ///< in the text before
        qsizetype offset = 0;
        std::array<QByteArray, 2> bytes;
    };

    /// Whole lines that came or went.
    struct Block
    {
        std::array<int, 2> line{};
        std::array<QList<QByteArray>, 2> lines;
    };

    void addSplices(int line, QByteArrayView before, QByteArrayView after);
    void splice(Text &text, Side from, Side to) const;
    void swapBlocks(Text &text, Side from, Side to) const;

    QList<Splice> m_splices;
    QList<Block> m_blocks;
    std::array<Encoding, 2> m_encoding;
    std::array<int, 2> m_marks;
};

} // namespace tw
