#pragma once

#include <QTimer>
#include <QWidget>

namespace tw {

struct Map;

/// What moves behind the intro and the menus.
class Backdrop : public QWidget
{
public:
    enum class Arrangement { Intro, Menu };

    /// The one that the map's game has. The map can be played.
    static Backdrop *of(const Map &firstLevel, QWidget *parent);

    void setArrangement(Arrangement arrangement) { m_arrangement = arrangement; }

protected:
    static constexpr int framesPerSecond = 30;

    explicit Backdrop(QWidget *parent);

    Arrangement arrangement() const { return m_arrangement; }
    /// Before each frame.
    virtual void advance() {}

    void showEvent(QShowEvent *) override { m_frames.start(); }
    void hideEvent(QHideEvent *) override { m_frames.stop(); }

private:
    Arrangement m_arrangement = Arrangement::Intro;
    QTimer m_frames;
};

} // namespace tw
