#pragma once

#include "editor/canvas/canvas.h"
#include "editor/render/raycaster.h"

#include <QPointer>

namespace tw {

/// The level as its game shows it from the pointed cell. It hides itself for a game that has no such view.
class InsideView final : public QWidget
{
    Q_OBJECT

public:
    explicit InsideView(QWidget *parent = nullptr);

    void follow(EditorContext &context, Canvas &canvas);
    const Eye &eye() const { return m_eye; }
    QSize sizeHint() const override { return {220, 140}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void readMap();
    void standAt(std::optional<Cell> cell);
    void turn(qreal degrees);

    QPointer<EditorContext> m_context;
    std::unique_ptr<QObject> m_scope;
    Raycaster m_raycaster;
    Interior m_interior;
    Eye m_eye;
    qreal m_turn = 0; ///< from the way that the start faces
};

} // namespace tw
