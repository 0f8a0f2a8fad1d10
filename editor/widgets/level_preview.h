#pragma once

#include "core/game/map.h"

#include <QWidget>

namespace tw {

/// A whole level, as large as it fits, with the cells of some tiles lit.
class LevelPreview final : public QWidget
{
    Q_OBJECT

public:
    explicit LevelPreview(QWidget *parent = nullptr);

    void setMap(const Map &map);
    void light(const QList<Tile> &tiles);
    const QList<Tile> &litTiles() const { return m_lit; }

    /// Where the level is drawn.
    QRectF place() const;

signals:
    void tileClicked(tw::Tile tile);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QImage veil() const;

    Map m_map;
    QList<Tile> m_lit;
    QImage m_picture; ///< null until it is next drawn
};

} // namespace tw
