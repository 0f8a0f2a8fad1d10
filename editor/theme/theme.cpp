#include "editor/theme/theme.h"

#include "editor/render/icons.h"
#include "editor/theme/flat_style.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

namespace tw {

namespace {

struct Colours
{
    QRgb panel;
    QRgb field;
    QRgb button;
    QRgb line;
    QRgb backdrop; ///< round the map
    QRgb text;
    QRgb quietText;
    QRgb disabledText;
    QRgb accent;
};

constexpr Colours lightColours{0xf3f4f7, 0xffffff, 0xffffff, 0xd3d7df, 0xdde1e8,
                               0x1c2029, 0x5d6675, 0xaab0bb, 0x2563d9};
constexpr Colours darkColours{0x22252d, 0x2c303a, 0x343945, 0x3f4553, 0x15171c, 0xe6e9ef, 0x9fa8b8, 0x737b8c, 0x3b78e7};

QPalette paletteOf(const Colours &colours)
{
    QPalette palette(QColor(colours.button), QColor(colours.panel));
    const auto set = [&](QRgb colour, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, colour);
    };
    set(colours.field, {QPalette::Base});
    set(colours.backdrop, {QPalette::Mid, QPalette::AlternateBase});
    set(colours.line, {QPalette::Midlight});
    set(colours.text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipBase});
    set(colours.panel, {QPalette::ToolTipText});
    set(colours.quietText, {QPalette::PlaceholderText});
    set(colours.accent, {QPalette::Highlight, QPalette::Link});
    set(0xffffff, {QPalette::HighlightedText});
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    return palette;
}

bool isSystemDark()
{
    // Before Qt 6.5, only the palette that the program starts with tells.
    static const bool startedDark = isDark(QApplication::palette());
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return startedDark;
}

} // namespace

void applyTheme(Theme theme)
{
    const bool isDarkWanted = isSystemDark() ? theme != Theme::Light : theme == Theme::Dark;
    if (!qobject_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteOf(isDarkWanted ? darkColours : lightColours));
    QToolTip::setPalette(QApplication::palette());
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::disconnect(QApplication::styleHints(), nullptr, QApplication::style(), nullptr);
    QObject::connect(
        QApplication::styleHints(), &QStyleHints::colorSchemeChanged, QApplication::style(),
        [theme] { applyTheme(theme); }, Qt::QueuedConnection);
#endif
}

} // namespace tw
