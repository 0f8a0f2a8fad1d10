#pragma once

#include "editor/canvas/map_view.h"
#include "editor/render/tile_painter.h"

#include <QPointer>

namespace tw {

/// The whole map in small, with the canvas's view on it. A click or a drag moves the view.
class Minimap final : public QWidget
{
    Q_OBJECT

public:
    explicit Minimap(QWidget *parent = nullptr);

    void follow(EditorContext &context, MapView &view);
    QSize sizeHint() const override { return {220, 110}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    Projection projection() const;

    QPointer<EditorContext> m_context;
    QPointer<MapView> m_view;
    std::unique_ptr<QObject> m_scope;
    TilePainter m_tiles;
};

} // namespace tw
