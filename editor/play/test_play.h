#pragma once

#include "editor/play/play_view.h"

class QToolBar;

namespace tw {

/// A play view with the designer's tools: pause, step, rewind, slow motion and hitboxes.
class TestPlay final : public QWidget
{
    Q_OBJECT

public:
    explicit TestPlay(const Simulation &simulation, QWidget *parent = nullptr);

    PlayView &view() const { return *m_view; }

signals:
    void stopRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QAction *addTool(const QString &icon, const QString &text, Qt::Key key);
    void addSoundToggle();

    PlayView *m_view;
    QToolBar *m_bar;
    QHash<int, QAction *> m_keys;
};

} // namespace tw
