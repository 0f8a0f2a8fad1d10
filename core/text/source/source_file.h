#pragma once

#include "core/text/source/grid_literal.h"
#include "core/text/text.h"

#include <QHash>

#include <memory>

namespace tw::source {

/// A literal that a program or a JSON file gives a name to.
struct NamedLiteral
{
    QString name; ///< "LEVEL", "maps[2]" or "levels[1].map"; a second of the same name is "LEVEL~2"
    ByteRange range;
    std::optional<GridLiteral::Kind> kind{}; ///< none if it is no grid

    /// Where a declaration gives the number of its rows, and of its columns. A range is empty where it gives none.
    std::array<ByteRange, 2> dimensions{};
    bool isSizeFixed = false; ///< by a constant, or by a declaration that other levels share

    // If it is an item of a list, or is in one that is a record.
    std::optional<ByteRange> list{};
    int index = 0;
    bool isCountFixed = false;
};

/// The named literals of one file.
class SourceFile
{
public:
    /// Scanning the same bytes twice in a row costs only their comparison.
    static std::shared_ptr<const SourceFile> scan(const QByteArray &bytes, Language language);

    SourceFile(const QByteArray &bytes, Language language);

    Language language() const { return m_language; }
    const QList<NamedLiteral> &literals() const { return m_literals; }
    /// Null if there is none. The whole of a JSON file has an empty name.
    const NamedLiteral *find(const QString &name) const;

    /// What ranges count in: the file's own bytes or, if it is in UTF-16, the same in UTF-8.
    const QByteArray &bytes() const { return m_bytes; }
    TextPosition positionOf(int offset) const;

    /// The file's bytes with another literal under this name, and its declared size following. Fails if the file would
    /// then be read in any other way than that.
    Result<QByteArray> withLiteral(const QString &name, const QByteArray &literal) const;

    /// The file's bytes, in its own encoding, with that range replaced.
    Result<QByteArray> replacing(ByteRange range, const QByteArray &content) const;

private:
    Result<QByteArray> encoded(const QByteArray &bytes) const;

    QByteArray m_original;
    Encoding m_encoding;
    QByteArray m_bytes;
    Language m_language;
    QList<NamedLiteral> m_literals;
    QHash<QString, qsizetype> m_indexes;
};

} // namespace tw::source
