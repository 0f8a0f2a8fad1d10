#include "app/web/web_canvas.h"

#include <QApplication>
#include <QBackingStore>
#include <QWidget>
#include <QWindow>

// From library.js.
extern "C" void tilewrightPresent(const uchar *rgba, int width, int height);

namespace tw {

WebCanvas::WebCanvas(QWidget *window) : QObject(window), m_window(window)
{
    // Qt 6.4 stops drawing on the canvas for good when the newest window is one that would draw for itself.
    QWindow selfDrawn;
    selfDrawn.setSurfaceType(QSurface::OpenGLSurface);
    selfDrawn.create();
    qApp->installEventFilter(this);
}

bool WebCanvas::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Paint && !std::exchange(m_isStale, true))
        QMetaObject::invokeMethod(this, &WebCanvas::present, Qt::QueuedConnection);
    return false;
}

void WebCanvas::present()
{
    m_isStale = false;
    const auto *painted = static_cast<const QImage *>(m_window->backingStore()->paintDevice());
    const QImage pixels = painted->convertToFormat(QImage::Format_RGBX8888);
    tilewrightPresent(pixels.constBits(), pixels.width(), pixels.height());
}

} // namespace tw
