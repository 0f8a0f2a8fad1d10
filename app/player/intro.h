#pragma once

#include "core/game/tiles.h"

#include <QVariantAnimation>
#include <QWidget>

namespace tw {

/// A few seconds of the game's tiles parading under its title. Any key or click ends it.
class Intro final : public QWidget
{
    Q_OBJECT

public:
    Intro(QString title, const TileSet &tiles);

signals:
    void finished();

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *) override { emit finished(); }
    void mousePressEvent(QMouseEvent *) override { emit finished(); }

private:
    QString m_title;
    QList<QImage> m_parade;
    QVariantAnimation m_progress;
};

} // namespace tw
