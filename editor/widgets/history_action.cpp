#include "editor/widgets/history_action.h"

#include "editor/render/icons.h"
#include "editor/widgets/labels.h"

namespace tw {

HistoryAction::HistoryAction(History::Direction direction, QObject *parent) : QAction(parent), m_direction(direction)
{
    if (direction == History::Direction::Undo) {
        setIcon(toolIcon("undo"));
        setShortcut(QKeySequence::Undo);
    } else {
        setIcon(toolIcon("redo"));
        setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    }
    setStep(std::nullopt);
}

void HistoryAction::setStep(const std::optional<QString> &name)
{
    const QString step = asLabel(name.value_or(QString()));
    if (m_direction == History::Direction::Undo)
        setText(name ? tr("&Undo %1").arg(step) : tr("&Undo"));
    else
        setText(name ? tr("&Redo %1").arg(step) : tr("&Redo"));
    setToolTip(asRichText(QString("%1 (%2)").arg(iconText(), shortcut().toString(QKeySequence::NativeText))));
    setEnabled(name.has_value());
}

} // namespace tw
