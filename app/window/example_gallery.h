#pragma once

#include "editor/widgets/card_view.h"

namespace tw {

class Thumbnails;

/// The examples that are built in, as pictures.
class ExampleGallery final : public CardView
{
    Q_OBJECT

public:
    explicit ExampleGallery(QWidget *parent = nullptr);

signals:
    /// A map, or a folder of them.
    void chosen(const QString &path);

protected:
    QSize cardSize(const QModelIndex &index) const override;
    void paintCard(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    enum { PathRole = Qt::UserRole + 1, PictureRole };

    Thumbnails *m_thumbnails;
};

} // namespace tw
