#include "editor/panels/text_panel.h"

#include "core/text/diff.h"
#include "editor/panels/source_view.h"

#include <QPushButton>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace tw {
namespace {

constexpr qint64 largestUnaskedCells = 2'000'000;
constexpr int fewLines = 40;

/// QTextDocument would start a new block at these.
QStringList displayable(QStringList lines)
{
    for (QString &line : lines) {
        for (const char16_t breaker : {u'\u2028', u'\u2029', u'\ufdd0', u'\ufdd1'})
            line.replace(breaker, QChar::ReplacementCharacter);
    }
    return lines;
}

} // namespace

TextPanel::TextPanel(QWidget *parent)
    : ContextPanel(parent), m_view(new SourceView(this)),
      m_loadButton(new QPushButton(tr("Show the Text of This Large Map"), this))
{
    setContent(m_view, m_loadButton);
    setFocusProxy(m_view);
    m_catchingUp.setSingleShot(true);
    connect(&m_catchingUp, &QTimer::timeout, this, &TextPanel::catchUp);
    connect(m_view, &SourceView::aboutToEdit, this, &TextPanel::catchUp);
    connect(m_view, &SourceView::cursorPositionChanged, this, &TextPanel::takeCaret);
    connect(m_view->document(), &QTextDocument::contentsChange, this,
            [this](int position, int, int added) { takeTyping(position, added); });
    connect(m_loadButton, &QPushButton::clicked, this, [this] {
        m_wantsLargeText = true;
        load();
    });
}

void TextPanel::showEvent(QShowEvent *)
{
    load();
}

void TextPanel::hideEvent(QHideEvent *)
{
    load();
}

void TextPanel::attach(EditorContext &context, QObject *scope)
{
    connect(&context.document(), &Document::changed, scope, [this] { scheduleCatchUp(); });
    connect(&context.analyzer(), &Analyzer::analysed, scope,
            [this] { m_view->setDiagnostics(this->context()->analyzer().analysis().diagnostics); });
    connect(&context.toolContext(), &ToolContext::cursorMoved, scope, [this] { showCursorCell(); });
    connect(&context, &EditorContext::revealRequested, scope, [this](const Place &place) {
        const QScopedValueRollback writing(m_isWriting, true);
        m_view->moveCaret(place.text);
    });
    m_wantsLargeText = false;
    load();
}

void TextPanel::load()
{
    const QScopedValueRollback writing(m_isWriting, true);
    const Map map = context() && isVisible() ? context()->map() : Map();
    const bool isTooLarge = qint64(map.grid().width()) * map.grid().height() > largestUnaskedCells && !m_wantsLargeText;
    m_shown = map.game && !isTooLarge ? std::optional(map.level.text) : std::nullopt;
    m_loadButton->setVisible(isTooLarge);
    m_view->setReadOnly(!m_shown);
    m_view->setPlainText(m_shown ? displayable(m_shown->lines()).join('\n') : QString());
    m_view->setMap(m_shown ? map : Map());
    m_view->setDiagnostics(m_shown ? context()->analyzer().analysis().diagnostics : QList<Diagnostic>());
    showCursorCell();
}

/// A large change gets here only after the canvas has painted it.
void TextPanel::scheduleCatchUp()
{
    if (!m_shown)
        return;
    const QList<QByteArray> &before = m_shown->rawLines();
    const QList<QByteArray> &after = context()->map().level.text.rawLines();
    int changedLines = std::abs(sizeOf(before) - sizeOf(after));
    for (qsizetype line = 0; line < std::min(before.size(), after.size()); ++line)
        changedLines += int(before[line].constData() != after[line].constData());
    m_catchingUp.start(changedLines > fewLines ? 150 : 0);
}

void TextPanel::catchUp()
{
    m_catchingUp.stop();
    if (!m_shown || !context())
        return;
    const Map &map = context()->map();
    const Text &text = map.level.text;
    if (m_shown->lineCount() == 0 || text.lineCount() == 0
        || qint64(map.grid().width()) * map.grid().height() > largestUnaskedCells * (m_wantsLargeText ? 100 : 1)) {
        if (*m_shown != text)
            load();
        return;
    }
    const QScopedValueRollback writing(m_isWriting, true);
    for (const Hunk &hunk : diffLines(m_shown->rawLines(), text.rawLines()))
        replaceLines(hunk.after, hunk.removed, displayable(text.lines(hunk.after, hunk.added)));
    m_shown = text;
    m_view->setMap(map);
    m_view->viewport()->update();
    showCursorCell();
}

void TextPanel::replaceLines(int first, int count, const QStringList &lines)
{
    QTextDocument *document = m_view->document();
    const int end = document->characterCount() - 1;
    const auto startOf = [&](int line) {
        return line < document->blockCount() ? document->findBlockByNumber(line).position() : end + 1;
    };
    int from = startOf(first);
    int to = startOf(first + count);
    QString content = lines.isEmpty() ? QString() : lines.join('\n') + '\n';
    // The last line has no line end in the view, so there the one before it stands in.
    if (to > end) {
        to = end;
        content = from > 0 && !content.isEmpty() ? '\n' + content.chopped(1) : content.left(content.size() - 1);
        from = std::max(from - 1, 0);
    }
    QTextCursor cursor(document);
    cursor.setPosition(from);
    cursor.setPosition(to, QTextCursor::KeepAnchor);
    const QString old = cursor.selectedText().replace(QChar::ParagraphSeparator, '\n');
    int head = int(std::ranges::mismatch(old, std::as_const(content)).in1 - old.begin());
    int tail = int(std::mismatch(old.rbegin(), old.rend() - head, content.crbegin(), content.crend() - head).first
                   - old.rbegin());
    head -= int(head > 0 && old[head - 1].isHighSurrogate());
    tail -= int(tail > 0 && old[old.size() - tail].isLowSurrogate());
    cursor.setPosition(from + head);
    cursor.setPosition(to - tail, QTextCursor::KeepAnchor);
    cursor.insertText(content.sliced(head).chopped(tail));
}

void TextPanel::takeTyping(int position, int added)
{
    if (m_isWriting || !m_shown || !context())
        return;
    const QTextDocument *document = m_view->document();
    const int first = document->findBlock(position).blockNumber();
    const int last = document->findBlock(std::min(position + added, document->characterCount() - 1)).blockNumber();
    QStringList typed;
    for (int line = first; line <= last; ++line)
        typed.append(document->findBlockByNumber(line).text());
    const int replaced = sizeOf(typed) - (document->blockCount() - m_shown->lineCount());

    // Qt reports the lines around a change too, and those must keep their bytes.
    const QStringList old = displayable(m_shown->lines(first, replaced));
    const int head = int(std::ranges::mismatch(old, std::as_const(typed)).in1 - old.begin());
    const int tail =
        int(std::mismatch(old.rbegin(), old.rend() - head, typed.crbegin(), typed.crend() - head).first - old.rbegin());
    const QStringList lines = typed.mid(head, typed.size() - head - tail);
    if (const std::optional<Message> refusal = encodingRefusal(*m_shown, lines.join(' '))) {
        context()->document().offerUtf8(*refusal);
        m_shown.reset();
        QTimer::singleShot(0, this, &TextPanel::load);
        return;
    }
    m_shown->replace(first + head, replaced - head - tail, lines);
    context()->toolbox().cancel();
    context()->document().replaceText(*m_shown, tr("Typing"), StepLabel::Merging::WithSameName);
}

void TextPanel::showCursorCell()
{
    if (!m_shown || m_view->hasFocus() || m_catchingUp.isActive())
        return;
    const QScopedValueRollback writing(m_isWriting, true);
    m_view->moveCaret(context()->map().level.placeOf(context()->toolContext().cursor()).text);
}

void TextPanel::takeCaret()
{
    if (m_isWriting || !m_shown || !context())
        return;
    const TextPosition caret = m_view->caret();
    if (const std::optional<Cell> cell = context()->map().level.cellAt(caret))
        emit context()->cellPointedOut(*cell);
}

} // namespace tw
