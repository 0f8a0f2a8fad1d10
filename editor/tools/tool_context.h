#pragma once

#include "editor/tools/selection.h"

namespace tw {

/// What the tools of one document work on and with.
class ToolContext : public QObject
{
    Q_OBJECT

public:
    explicit ToolContext(Document &document);

    Document &document() const { return m_document; }
    const Map &map() const { return m_document.map(); }
    Selection &selection() { return m_selection; }

    /// One tile, or a captured piece.
    const Clip &stamp() const { return m_stamp; }
    void setStamp(Clip stamp);

    /// The cell that keys act on, and whose properties are shown. Always inside the grid.
    Cell cursor() const { return m_cursor; }
    void setCursor(Cell cell);

    std::optional<Link> selectedLink() const { return m_link; }
    void selectLink(std::optional<Link> link);

    Qt::Orientations mirrors() const { return m_mirrors; }
    void setMirrors(Qt::Orientations mirrors);
    /// The edit with its spans repeated in the mirrors that are on.
    Edit mirrored(Edit edit) const;
    /// Covers the spans with the stamp, repeated from `origin`.
    Edit patterned(const QList<Span> &area, Cell origin) const;

signals:
    void stampChanged();
    void cursorMoved();
    /// The selected link or the mirrors changed.
    void guidesChanged();

private:
    Document &m_document;
    Selection m_selection;
    Clip m_stamp;
    Cell m_cursor;
    std::optional<Link> m_link;
    Qt::Orientations m_mirrors;
};

} // namespace tw
