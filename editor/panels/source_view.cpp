#include "editor/panels/source_view.h"

#include "editor/render/icons.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QTextBlock>

namespace tw {
namespace {

/// On longer lines, every character is taken to have the usual width.
constexpr int longestMeasuredLine = 300;

int unitsBefore(const QString &line, int column)
{
    int units = 0;
    for (; column > 0 && units < line.size(); --column)
        units += line[units].isHighSurrogate() ? 2 : 1;
    return std::min(units, sizeOf(line));
}

} // namespace

SourceView::SourceView(QWidget *parent) : MonospaceTextEdit(parent), m_gutter(new QWidget(this))
{
    setAccessibleName(tr("The file's text"));

    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);

    viewport()->setAcceptDrops(false);
    m_gutter->installEventFilter(this);
    connect(this, &MonospaceTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &MonospaceTextEdit::blockCountChanged, this, &SourceView::layOutGutter);
}

void SourceView::setMap(const Map &map)
{
    m_level = map.level;
    m_colours.setTiles(map.game ? map.tiles() : TileTable());
}

void SourceView::setDiagnostics(const QList<Diagnostic> &diagnostics)
{
    m_diagnostics = diagnostics;
    viewport()->update();
}

TextPosition SourceView::caret() const
{
    const QTextCursor cursor = textCursor();
    return {cursor.blockNumber(), sizeOf(cursor.block().text().left(cursor.positionInBlock()).toUcs4())};
}

void SourceView::moveCaret(TextPosition position)
{
    const QTextBlock block = document()->findBlockByNumber(position.line);
    if (!block.isValid())
        return;
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + unitsBefore(block.text(), position.column));
    setTextCursor(cursor);
    viewport()->update();
}

bool SourceView::event(QEvent *event)
{
    // There is one history, the document's, but QPlainTextEdit would keep these keys for itself.
    if (event->type() == QEvent::ShortcutOverride) {
        if (const auto *key = static_cast<QKeyEvent *>(event);
            key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::InputMethod || event->type() == QEvent::FocusIn)
        emit aboutToEdit();
    // Shift+Enter would insert a line separator that is no line end in the file.
    if (event->type() == QEvent::KeyPress
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::InsertLineSeparator)) {
        insertPlainText("\n");
        return true;
    }
    return MonospaceTextEdit::event(event);
}

void SourceView::insertFromMimeData(const QMimeData *source)
{
    emit aboutToEdit();
    // Qt 6.4's own handler crashes on data with no format, which is what an empty clipboard gives.
    if (const QString text = source->text(); !isReadOnly() && !text.isEmpty() && text.size() <= limits::fileBytes) {
        insertPlainText(text);
        ensureCursorVisible();
    }
}

template <class Visitor>
void SourceView::forEachVisibleLine(Visitor visit) const
{
    QTextBlock block = firstVisibleBlock();
    for (QPointF corner = contentOffset(); block.isValid() && corner.y() < viewport()->height(); block = block.next()) {
        const QRectF lineRect = blockBoundingRect(block).translated(corner);
        visit(block, QRectF(lineRect.topLeft(), QSizeF(lineRect.width(), fontMetrics().lineSpacing())));
        corner.ry() += lineRect.height();
    }
}

QRectF SourceView::characterRect(const QTextBlock &block, const QRectF &lineRect, int column) const
{
    const qreal width = tabStopDistance();
    qreal x = document()->documentMargin() + column * width;
    if (block.length() <= longestMeasuredLine && column < block.length() && block.layout()->lineCount() > 0)
        x = block.layout()->lineAt(0).cursorToX(unitsBefore(block.text(), column));
    return {lineRect.left() + x, lineRect.top(), width, lineRect.height()};
}

void SourceView::tintLine(QPainter &painter, const QTextBlock &block, const QRectF &lineRect) const
{
    const std::optional<Cell> rowStart = m_level.cellAt({block.blockNumber(), 0});
    if (!rowStart) {
        const QString text = block.text().left(longestMeasuredLine);
        const int keyEnd = int(text.section('#', 0, 0).indexOf(':'));
        QColor tint = palette().color(QPalette::Highlight);
        tint.setAlpha(40);
        if (keyEnd > 0)
            painter.fillRect(
                characterRect(block, lineRect, sizeOf(text.left(keyEnd)) - sizeOf(text.left(keyEnd).trimmed()))
                    | characterRect(block, lineRect, keyEnd - 1),
                tint);
        return;
    }
    const auto columnAt = [&](qreal x) {
        const int place = std::max(int((x - lineRect.left()) / tabStopDistance()), 0);
        const std::optional<Cell> cell = m_level.cellAt({block.blockNumber(), place});
        return cell->row == rowStart->row ? cell->column : m_level.grid.width();
    };
    const int first = std::max(columnAt(0) - 4, 0);
    const int end = std::min(columnAt(viewport()->width()) + 8, sizeOf(m_level.grid.row(rowStart->row)));
    for (int column = first; column < end; ++column) {
        const Cell cell{column, rowStart->row};
        const Tile tile = m_level.grid.at(cell);
        if (tile == emptyTile)
            continue;
        const auto [start, length] = m_level.rangeOf(cell);
        if (start.line != block.blockNumber())
            break;
        QRectF token = characterRect(block, lineRect, start.column);
        if (length > 1)
            token |= characterRect(block, lineRect, start.column + length - 1);
        painter.fillRect(token.toRect(), QColor::fromRgba((m_colours.colourOf(tile) & RGB_MASK) | 0x60000000));
    }
}

void SourceView::underlineProblems(QPainter &painter, const QTextBlock &block, const QRectF &lineRect) const
{
    const auto line = [](const Diagnostic &diagnostic) { return diagnostic.place.text.line; };
    for (const Diagnostic &diagnostic : std::ranges::equal_range(m_diagnostics, block.blockNumber(), {}, line)) {
        const int column = diagnostic.place.text.column;
        const int last =
            diagnostic.place.cell ? column : std::clamp(block.length() - 2, column, column + longestMeasuredLine);
        const QRectF span = characterRect(block, lineRect, column) | characterRect(block, lineRect, last);
        QPolygonF zigzag;
        for (int step = 0; step * 2 <= span.width() + 1; ++step)
            zigzag.append({span.left() + step * 2, span.bottom() - 1 - step % 2 * 2});
        painter.setPen(QPen(QColor(diagnostic.isError() ? errorColour : warningColour), 1.4));
        painter.drawPolyline(zigzag);
    }
}

void SourceView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    forEachVisibleLine([&](const QTextBlock &block, const QRectF &lineRect) {
        if (!lineRect.adjusted(0, 0, viewport()->width(), 0).intersects(event->rect()))
            return;
        tintLine(painter, block, lineRect);
        underlineProblems(painter, block, lineRect);
        // Without the focus there is no blinking caret to show which cell is current.
        if (!hasFocus() && block == textCursor().block()) {
            painter.setPen(palette().color(QPalette::Text));
            painter.drawRect(characterRect(block, lineRect, caret().column).adjusted(0, 0, 0, -1));
        }
    });
    painter.end();
    MonospaceTextEdit::paintEvent(event);
}

void SourceView::resizeEvent(QResizeEvent *event)
{
    MonospaceTextEdit::resizeEvent(event);
    layOutGutter();
    // A mistake being typed makes Problems grow at this panel's expense.
    if (hasFocus())
        ensureCursorVisible();
}

void SourceView::layOutGutter()
{
    const int width = qCeil(tabStopDistance() * std::max(sizeOf(QString::number(blockCount())), 2)) + 6;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

bool SourceView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_gutter || event->type() != QEvent::Paint)
        return MonospaceTextEdit::eventFilter(watched, event);
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), palette().window());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    forEachVisibleLine([&](const QTextBlock &block, const QRectF &lineRect) {
        painter.drawText(QRectF(0, lineRect.top(), m_gutter->width() - 3, lineRect.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    });
    return true;
}

} // namespace tw
