#pragma once

#include "editor/documents/analyzer.h"
#include "editor/render/tile_painter.h"
#include "editor/widgets/monospace_text_edit.h"

namespace tw {

/// A text editor that tints a map's cells, underlines its problems and numbers its lines.
///
/// It paints only what is visible. A QSyntaxHighlighter would take 50 ms an edit on a large map.
class SourceView final : public MonospaceTextEdit
{
    Q_OBJECT

public:
    explicit SourceView(QWidget *parent = nullptr);

    /// What the text on show means.
    void setMap(const Map &map);
    void setDiagnostics(const QList<Diagnostic> &diagnostics);

    /// Places count characters, where Qt's cursors count UTF-16 units.
    TextPosition caret() const;
    void moveCaret(TextPosition position);

signals:
    /// Sent before input that may change the text.
    void aboutToEdit();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    template <class Visitor>
    void forEachVisibleLine(Visitor visit) const;
    QRectF characterRect(const QTextBlock &block, const QRectF &lineRect, int column) const;
    void tintLine(QPainter &painter, const QTextBlock &block, const QRectF &lineRect) const;
    void underlineProblems(QPainter &painter, const QTextBlock &block, const QRectF &lineRect) const;
    void layOutGutter();

    QWidget *m_gutter;
    Level m_level;
    TilePainter m_colours;
    QList<Diagnostic> m_diagnostics;
};

} // namespace tw
