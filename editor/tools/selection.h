#pragma once

#include "core/level/clip.h"
#include "editor/documents/document.h"

#include <QRegion>

namespace tw {

/// Spans in reading order that do not overlap, as a region of cells.
QRegion regionOf(const QList<Span> &spans);
QList<Span> spansOf(const QRegion &cells, Tile tile);

/// The cells of `map` in `cells`, with their header entries.
Clip clipOf(const Map &map, const QRegion &cells);
Clip flippedClip(const Map &map, const Clip &clip, Qt::Orientation orientation);

/// The selected cells of a document, and what can be done to them.
///
/// Moves and flips in a row are all made from the state before the first, so a piece that passes
/// over other tiles on its way does not erase them.
class Selection : public QObject
{
    Q_OBJECT

public:
    enum class Transfer { Move, Copy };

    explicit Selection(Document &document);

    const QRegion &cells() const { return m_cells; }
    bool isEmpty() const { return m_cells.isEmpty(); }
    void select(const QRegion &cells);

    /// Stages the piece `offset` away from where it was last put down, as far as it fits the map.
    void stageShift(Cell offset, Transfer transfer);
    void commitShift(const QString &name);
    void cancelShift();

    void nudge(Cell step);
    void flip(Qt::Orientation orientation);
    void erase(const QString &name);

signals:
    void changed();

private:
    struct Lift
    {
        Map base;
        Clip clip;
        Cell from;
        Cell at;
        QRegion shape; ///< from the clip's top left
        Transfer transfer = Transfer::Move;
        Text result; ///< the lift goes on only while the document has this text
    };

    Lift &lift(Transfer transfer);
    void stageAt(Cell corner);
    void setCells(const QRegion &cells);

    Document &m_document;
    QRegion m_cells;
    std::optional<Lift> m_lift;
    /// Where the selection was at each step of the history that moved it, so that undo brings it back.
    QMap<StepId, QRegion> m_atStep;
};

} // namespace tw
