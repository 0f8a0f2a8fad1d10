#pragma once

#include "editor/canvas/layers.h"
#include "editor/canvas/map_view.h"

class QLabel;

namespace tw {

class MapItem;

/// Shows an editor context's map, and turns the mouse and the keys into gestures for its toolbox.
class Canvas final : public MapView
{
    Q_OBJECT

public:
    explicit Canvas(EditorContext &context, QWidget *parent = nullptr);

    void setLayers(Layers layers);
    /// The cell under the mouse, or the cursor's while the keyboard is in use.
    std::optional<Cell> pointedCell() const { return m_pointed; }

signals:
    void pointedCellChanged();
    void exitActivated();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    enum class Device { Mouse, Keyboard };

    Pointer mousePointer(Qt::KeyboardModifiers modifiers) const;
    Pointer keyboardPointer() const { return {centreOf(m_context.toolContext().cursor())}; }
    void pointAt(const Pointer &pointer, Device device);
    void setPointed(std::optional<Cell> cell);
    void moveCursor(Cell step, Qt::KeyboardModifiers modifiers);
    void escape();
    void scrollAtEdge();
    void followView();
    void showReachLegend();
    void reveal(const Place &place);
    void pointOut(Cell cell);

    void updateCells(CellRect cells);
    void showChange(const Map &before);
    void showPreview();
    void showEffects();
    void showJumpArcs(Qt::KeyboardModifiers modifiers);
    void updateMouseCursor();
    QString problemsAt(Cell cell) const;

    EditorContext &m_context;
    MapItem *m_item;
    QLabel *m_hint;
    QLabel *m_reachLegend;
    QTimer m_edgeScrolling;
    Device m_device = Device::Mouse;
    QPointF m_mouse;
    std::optional<Cell> m_pointed;
    std::optional<Cell> m_arcsFrom;
    CellRect m_previewCells;
    Map m_beforeClick; ///< a double click undoes what its first click painted
    bool m_hasMouse = false;
    bool m_isSpaceDown = false;
    bool m_isPanning = false;
};

} // namespace tw
