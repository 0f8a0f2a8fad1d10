#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace tw {

/// A few seconds of the game's title dropping in over the backdrop. Any key or click ends it.
class Intro final : public QWidget
{
    Q_OBJECT

public:
    Intro(QString title, QString credit);

signals:
    void finished();

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *) override { emit finished(); }
    void mousePressEvent(QMouseEvent *) override { emit finished(); }

private:
    QString m_title;
    QString m_credit;
    QVariantAnimation m_progress;
};

} // namespace tw
