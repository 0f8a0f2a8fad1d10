#pragma once

#include <QWidget>

namespace tw {

/// Shows a picture and, if it is a sheet, lets one of its frames be chosen by a click or the arrow keys.
class SheetView final : public QWidget
{
    Q_OBJECT

public:
    explicit SheetView(QWidget *parent = nullptr);

    /// `frame` is null if the picture is no sheet.
    void display(const QImage &image, QRect frame);
    QRect frame() const { return m_frame; }

    /// Where the picture is drawn.
    QRect place() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void chooseFrameAt(QPoint pixel);

    QImage m_image;
    QRect m_frame;
};

} // namespace tw
