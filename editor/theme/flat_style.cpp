#include "editor/theme/flat_style.h"

#include "editor/render/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/metrics.h"

#include <QPainter>
#include <QStyleOption>
#include <QToolButton>

namespace tw {

namespace {

QColor accentOf(const QStyleOption &option)
{
    return option.palette.color(QPalette::Active, QPalette::Highlight);
}

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

bool isPointedAt(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool hasKeyboardFocus(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawBox(QPainter &painter, const QRect &rect, const QColor &fill, const QColor &outline = Qt::transparent)
{
    const qreal radius = std::min<qreal>(metrics::radius, std::min(rect.width(), rect.height()) / 3.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawIcon(QPainter &painter, const QStyleOption &option, const QString &name, const QRect &area, int side = 12)
{
    toolIcon(name).paint(&painter, QStyle::alignedRect(option.direction, Qt::AlignCenter, {side, side}, area),
                         Qt::AlignCenter,
                         option.state.testFlag(QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
}

void drawField(QPainter &painter, const QStyleOption &option)
{
    drawBox(painter, option.rect, option.palette.color(QPalette::Base),
            option.state.testFlag(QStyle::State_HasFocus) ? accentOf(option)
                                                          : option.palette.color(QPalette::Midlight));
}

/// A button that is not `framed` shows only while it is pointed at, pressed or checked.
void drawButton(QPainter &painter, const QStyleOption &option, const QWidget *widget, bool isFramed)
{
    const int emphasis = option.state.testFlag(QStyle::State_Sunken) ? 2 : int(isPointedAt(option));
    const auto *push = qstyleoption_cast<const QStyleOptionButton *>(&option);
    if (isAccented(widget))
        drawBox(painter, option.rect, accentOf(option).darker(100 + 12 * emphasis));
    else if (option.state.testFlags(QStyle::State_On | QStyle::State_Enabled))
        drawBox(painter, option.rect, withAlpha(accentOf(option), 50), accentOf(option));
    else if (isFramed)
        drawBox(painter, option.rect, option.palette.color(QPalette::Button),
                push && push->features.testFlag(QStyleOptionButton::DefaultButton)
                    ? accentOf(option)
                    : option.palette.color(QPalette::Midlight));
    drawBox(painter, option.rect, withAlpha(option.palette.color(QPalette::Text), 22 * emphasis),
            hasKeyboardFocus(option) ? option.palette.color(QPalette::Text) : Qt::transparent);
}

void drawFocusRing(QPainter &painter, const QStyleOption &option)
{
    drawBox(painter, option.rect, Qt::transparent, option.palette.color(QPalette::Text));
    drawBox(painter, option.rect.adjusted(1, 1, -1, -1), Qt::transparent, option.palette.color(QPalette::Base));
}

void drawTab(QPainter &painter, const QStyleOption &option)
{
    constexpr int underline = 2;
    const QRect &rect = option.rect;
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(rect, option.palette.base());
        painter.fillRect(rect.adjusted(0, rect.height() - underline, 0, 0), accentOf(option));
    } else if (isPointedAt(option)) {
        painter.fillRect(rect, option.palette.alternateBase());
    }
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const QRect &rect = option->rect;
    const QColor line = option->palette.color(QPalette::Midlight);
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(*painter, *option, widget, true);
    case PE_PanelButtonTool:
        return drawButton(*painter, *option, widget, !option->state.testFlag(State_AutoRaise));
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option); frame && frame->lineWidth > 0)
            drawField(*painter, *option);
        return;
    case PE_Frame:
    case PE_FrameTabWidget:
        return drawBox(*painter, rect, Qt::transparent, line);
    case PE_FrameFocusRect:
        // Fusion's has the accent's colour, so it cannot be seen on a selected row.
        if (option->state.testFlag(State_KeyboardFocusChange) && !qobject_cast<const QAbstractButton *>(widget))
            return drawFocusRing(*painter, *option);
        return QProxyStyle::drawPrimitive(element, option, painter, widget);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(
            QRect(rect.center().x(), rect.top() + metrics::gap, 1, rect.height() - 2 * metrics::gap), line);
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(
            alignedRect(option->direction, Qt::AlignCenter,
                        rect.width() > rect.height() ? QSize(rect.width(), 1) : QSize(1, rect.height()), rect),
            line);
    case PE_IndicatorTabClose:
        drawBox(*painter, rect,
                withAlpha(option->palette.color(QPalette::Text), option->state.testFlag(State_Raised) ? 30 : 0));
        return drawIcon(*painter, *option, "close", rect);
    case PE_IndicatorBranch:
        if (option->state.testFlag(State_Children))
            drawIcon(*painter, *option, option->state.testFlag(State_Open) ? "chevron-down" : "chevron-right", rect);
        return;
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
    case PE_PanelStatusBar:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

template <class ButtonOption>
void FlatStyle::drawButtonLabel(ControlElement element, ButtonOption option, QPainter *painter,
                                const QWidget *widget) const
{
    if (isAccented(widget)) {
        option.palette.setBrush(QPalette::ButtonText, option.palette.highlightedText());
        const QSize pixels = option.iconSize * painter->device()->devicePixelRatio();
        option.icon = option.icon.isNull() ? QIcon() : QIcon(option.icon.pixmap(pixels, 1, QIcon::Selected));
    }
    QProxyStyle::drawControl(element, &option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const QRect &rect = option->rect;
    switch (element) {
    case CE_PushButtonLabel:
        return drawButtonLabel(element, *qstyleoption_cast<const QStyleOptionButton *>(option), painter, widget);
    case CE_ToolButtonLabel: {
        auto button = *qstyleoption_cast<const QStyleOptionToolButton *>(option);
        if (button.toolButtonStyle == Qt::ToolButtonTextBesideIcon)
            button.rect.adjust(metrics::smallGap, 0, 0, 0);
        return drawButtonLabel(element, button, painter, widget);
    }
    case CE_TabBarTabShape:
        return drawTab(*painter, *option);
    case CE_ToolBar:
        painter->fillRect(rect, option->palette.window());
        return painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), option->palette.midlight());
    case CE_MenuBarEmptyArea:
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        return painter->fillRect(rect, option->palette.window());
    case CE_MenuBarItem:
        painter->fillRect(rect, option->palette.window());
        if (option->state.testFlag(State_Selected))
            drawBox(*painter, rect, withAlpha(accentOf(*option), 50));
        return drawItemText(painter, rect, Qt::AlignCenter | Qt::TextShowMnemonic, option->palette,
                            option->state.testFlag(State_Enabled),
                            qstyleoption_cast<const QStyleOptionMenuItem *>(option)->text, QPalette::WindowText);
    case CE_DockWidgetTitle: {
        QFont bold = painter->font();
        bold.setBold(true);
        painter->setFont(bold);
        return drawItemText(painter, rect.adjusted(metrics::gap, 0, 0, 0), Qt::AlignVCenter, option->palette, true,
                            qstyleoption_cast<const QStyleOptionDockWidget *>(option)->title, QPalette::WindowText);
    }
    case CE_Splitter:
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    const auto part = [&](SubControl which) { return proxy()->subControlRect(control, option, which, widget); };
    switch (control) {
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.window());
        if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option); bar->maximum > bar->minimum)
            drawBox(*painter, part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                    withAlpha(option->palette.color(QPalette::Text), isPointedAt(*option) ? 120 : 60));
        return;
    case CC_ComboBox:
        drawField(*painter, *option);
        return drawIcon(*painter, *option, "chevron-down", part(SC_ComboBoxArrow));
    case CC_SpinBox:
        drawField(*painter, *option);
        drawIcon(*painter, *option, "chevron-up", part(SC_SpinBoxUp));
        return drawIcon(*painter, *option, "chevron-down", part(SC_SpinBoxDown));
    case CC_ToolButton:
        if (isAccented(widget))
            drawButton(*painter, *option, widget, true);
        [[fallthrough]];
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    if (control != CC_ScrollBar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    // A scroll bar has no arrows, so it is laid out as a longer one whose arrows fall outside it.
    auto longer = *qstyleoption_cast<const QStyleOptionSlider *>(option);
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint step = longer.orientation == Qt::Horizontal ? QPoint(arrow, 0) : QPoint(0, arrow);
    longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * step);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-step);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                  const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto *tool = qobject_cast<const QToolButton *>(widget);
    switch (type) {
    case CT_PushButton:
        return (size + QSize(metrics::gap, 0)).expandedTo({0, metrics::controlHeight});
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
        return size.expandedTo({0, metrics::controlHeight});
    case CT_ToolButton:
        return size + QSize(tool && tool->toolButtonStyle() == Qt::ToolButtonTextBesideIcon ? metrics::gap : 2, 2);
    case CT_ItemViewItem:
        return size + QSize(0, metrics::smallGap + 2);
    default:
        return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 11;
    case PM_DockWidgetTitleMargin:
    case PM_ToolBarItemSpacing:
        return metrics::smallGap / 2;
    case PM_DockWidgetSeparatorExtent:
        return metrics::smallGap + 1;
    case PM_ToolBarIconSize:
        return metrics::toolIcon;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *data) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    switch (icon) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return toolIcon("close");
    case SP_ToolBarHorizontalExtensionButton:
        return toolIcon("chevron-right");
    case SP_MessageBoxWarning:
        return colourIcon("status/warning");
    case SP_MessageBoxQuestion:
        return colourIcon("status/unknown");
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace tw
