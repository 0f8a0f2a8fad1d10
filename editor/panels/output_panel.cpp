#include "editor/panels/output_panel.h"

#include "core/text/encoding.h"
#include "editor/project/game_process.h"
#include "editor/render/icons.h"
#include "editor/widgets/metrics.h"
#include "editor/widgets/monospace_text_edit.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace tw {

OutputPanel::OutputPanel(GameProcess &game, QWidget *parent) : QWidget(parent), m_text(new MonospaceTextEdit(this))
{
    constexpr int mostLines = 5000;
    m_text->setAccessibleName(tr("The game's output"));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setMaximumBlockCount(mostLines);

    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setPlaceholderText(tr("What your game prints shows here, after Run in My Game."));
    auto *stop = new QPushButton(toolIcon("stop"), tr("Stop"), this);
    stop->setEnabled(false);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, metrics::smallGap, 0);
    layout->addWidget(m_text, 1);
    layout->addWidget(stop, 0, Qt::AlignTop);

    connect(stop, &QPushButton::clicked, &game, &GameProcess::stop);
    connect(&game, &GameProcess::printed, this, &OutputPanel::print);
    connect(&game, &GameProcess::started, this, [this, stop](const QStringList &words) {
        m_text->clear();
        remark("› " + commandLineOf(words));
        stop->setEnabled(true);
    });
    connect(&game, &GameProcess::ended, this, [this, stop](const QString &how) {
        remark(how);
        stop->setEnabled(false);
    });
}

QSize OutputPanel::sizeHint() const
{
    return {0, 7 * fontMetrics().lineSpacing()};
}

void OutputPanel::print(QString text)
{
    static const QRegularExpression terminalCodes(R"(\x1b\[[0-9;?]*[A-Za-z]|\r(?=\n)|\r$)");
    constexpr int longestLine = 4000;
    QStringList lines = text.remove(terminalCodes).replace('\r', '\n').replace('\t', "    ").split('\n');
    for (QString &line : lines)
        line = printable(line);

    QScrollBar *bar = m_text->verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    QTextCursor end(m_text->document());
    end.movePosition(QTextCursor::End);
    if (end.block().length() > longestLine)
        lines.prepend({});
    end.insertText(lines.join('\n'));
    if (follows)
        bar->setValue(bar->maximum());
}

void OutputPanel::remark(const QString &line)
{
    print((m_text->document()->lastBlock().length() > 1 ? "\n" : "") + line + '\n');
}

} // namespace tw
