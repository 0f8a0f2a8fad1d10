#include "app/window/theme.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>

namespace tw {
namespace {

QPalette paletteFrom(QColor window, QColor base, QColor text)
{
    QPalette palette(window, window);
    const auto blend = [](QColor a, QColor b) {
        return QColor((a.red() + b.red()) / 2, (a.green() + b.green()) / 2, (a.blue() + b.blue()) / 2);
    };
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base, window));
    palette.setColor(QPalette::Mid, window.darker(122));
    palette.setColor(QPalette::Highlight, QColor(0x2f7de1));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, blend(text, blend(text, window).lighter(130)));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(blend(text, window), window));
    }
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    static const QString systemStyle = QApplication::style()->name();
    // Native styles ignore most of a palette.
    if (const QString style = theme == Theme::System ? systemStyle : "fusion"; style != QApplication::style()->name())
        QApplication::setStyle(style);
    if (theme == Theme::System)
        QApplication::setPalette(QPalette());
    else if (theme == Theme::Light)
        QApplication::setPalette(paletteFrom(QColor(0xeff0f2), Qt::white, QColor(0x1c1f26)));
    else
        QApplication::setPalette(paletteFrom(QColor(0x30343c), QColor(0x23262d), QColor(0xe8eaee)));
}

} // namespace tw
