#pragma once

#include <QRect>
#include <QString>

#include <optional>

namespace tw {

/// How a sheet is cut into frames, in its own pixels.
struct SheetLayout
{
    QSize frame{};
    int spacing = 0; ///< between two frames
    int margin = 0;  ///< before the first column and the first row

    QSize pitch() const { return frame + QSize(spacing, spacing); }

    /// By its column and its row, from 0.
    QRect frameAt(QPoint place) const
    {
        return {QPoint(margin + place.x() * pitch().width(), margin + place.y() * pitch().height()), frame};
    }

    /// The column and the row of the frame at this pixel.
    QPoint placeOf(QPoint pixel) const
    {
        return {(pixel.x() - margin) / pitch().width(), (pixel.y() - margin) / pitch().height()};
    }

    /// How many whole frames a picture of this size has, across and down.
    QSize countIn(QSize picture) const
    {
        const QPoint end = placeOf({picture.width() + spacing, picture.height() + spacing});
        return QSize(end.x(), end.y()).expandedTo({0, 0});
    }

    friend bool operator==(const SheetLayout &, const SheetLayout &) = default;
};

/// A picture as a project file names it.
struct PictureName
{
    QString file{};
    std::optional<SheetLayout> sheet{};
    QPoint place{};                       ///< of the frame
    std::optional<quint32> transparent{}; ///< the RGB that is not drawn

    int blockSide = 0; ///< see Picture

    bool isEmpty() const { return file.isEmpty(); }
};

} // namespace tw
