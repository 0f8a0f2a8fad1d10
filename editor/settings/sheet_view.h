#pragma once

#include "core/settings/sheet_layout.h"

#include <QWidget>

namespace tw {

/// Shows a picture and, if it is a sheet, lets one of its frames be chosen by a click or the arrow keys.
class SheetView final : public QWidget
{
    Q_OBJECT

public:
    explicit SheetView(QWidget *parent = nullptr);

    /// With no `layout`, the picture is no sheet. With a `blockSide`, that many frames each way are chosen together.
    void display(const QImage &image, std::optional<SheetLayout> layout, int blockSide = 0);
    int blockSide() const { return m_sheet ? m_blockSide : 0; }

    /// The column and the row of the frame that is chosen.
    QPoint chosen() const { return m_chosen; }
    void choose(QPoint place);
    const std::optional<SheetLayout> &sheet() const { return m_sheet; }
    /// Of its frames, across and down.
    QSize count() const { return m_sheet ? m_sheet->countIn(m_image.size()) : QSize(); }

    /// Where the picture is drawn.
    QRect place() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QImage m_image;
    std::optional<SheetLayout> m_sheet;
    QPoint m_chosen;
    int m_blockSide = 0;
};

} // namespace tw
