#include "editor/widgets/monospace_text_edit.h"

#include <QFontDatabase>

namespace tw {

void MonospaceTextEdit::showEvent(QShowEvent *event)
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
    // A tab is one cell of a map.
    setTabStopDistance(QFontMetricsF(fixed).horizontalAdvance(' '));
    QPlainTextEdit::showEvent(event);
}

} // namespace tw
