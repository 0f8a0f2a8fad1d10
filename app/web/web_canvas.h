#pragma once

#include <QObject>

class QWidget;

namespace tw {

/// Shows a window on the page's canvas as plain pixels. Qt would use WebGL, which many browsers have turned off.
class WebCanvas final : public QObject
{
public:
    /// The window must be the only one, and must have been shown.
    explicit WebCanvas(QWidget *window);

protected:
    bool eventFilter(QObject *, QEvent *event) override;

private:
    void present();

    QWidget *m_window;
    bool m_isStale = false;
};

} // namespace tw
