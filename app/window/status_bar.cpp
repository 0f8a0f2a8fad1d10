#include "app/window/status_bar.h"

#include "app/window/tools_menu.h"
#include "core/game/advice.h"
#include "editor/render/icons.h"

#include <QLabel>
#include <QStylePainter>
#include <QToolButton>

namespace tw {
namespace {

/// Takes the room that is left, and ends in an ellipsis where that is too little.
class HintLabel final : public QLabel
{
public:
    explicit HintLabel(QWidget *parent) : QLabel(parent)
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QStylePainter(this).drawItemText(rect(), Qt::AlignVCenter, palette(), true,
                                         fontMetrics().elidedText(text(), Qt::ElideRight, width()),
                                         QPalette::PlaceholderText);
    }
};

QString detailOf(const Map &map, const Solution &solution)
{
    const bool isTight = solution.margin && !solution.margin->isRoomy();
    const Message verdict = isTight ? describeMargin(map, *solution.margin) : solution.explanation;
    return printable(verdict.then(solution.problem ? Message() : solution.assumptions.describe()).toString());
}

void setBadge(QToolButton &badge, const QString &icon, const QString &text, const QString &detail)
{
    if (badge.text() != text)
        badge.setIcon(colourIcon("status/" + icon));
    badge.setText(text);
    badge.setToolTip(asRichText(detail));
    badge.setAccessibleDescription(text + ". " + detail);
}

} // namespace

StatusBar::StatusBar(Workspace &workspace)
    : m_workspace(workspace), m_cell(new QLabel(this)), m_usage(new HintLabel(this))
{
    setSizeGripEnabled(false);
    m_cell->setTextFormat(Qt::PlainText);
    m_cell->setAccessibleName(tr("Pointed cell"));
    m_cell->setFixedWidth(fontMetrics().averageCharWidth() * 30);
    addWidget(m_cell);
    addWidget(m_usage, 1);
    m_format = addBadge(tr("Format"));
    m_verdict = addBadge(tr("Verdict"));

    connect(m_format, &QToolButton::clicked, this, &StatusBar::problemsRequested);
    connect(m_verdict, &QToolButton::clicked, this, [this] {
        if (const std::optional<Solution> &solution = m_workspace.page().context().analyzer().solution())
            m_workspace.page().inform(m_verdict->icon(), detailOf(m_workspace.page().map(), *solution));
    });
    connect(&workspace, &Workspace::pageChanged, this, [this] {
        disconnect(m_pointing);
        m_pointing = connect(&m_workspace.page().canvas(), &Canvas::pointedCellChanged, this, &StatusBar::showCell);
    });
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        Page &page = m_workspace.page();
        m_usage->setText(page.isPlaying()
                             ? page.map().game->simulation.help.toString().section("\n\n", 1).replace('\n', ". ")
                             : usageOf(page.context().toolbox().current()));
        m_usage->setToolTip(asRichText(m_usage->text()));
        m_cell->setVisible(!page.isPlaying());
        showCell();
        showFormat();
        showVerdict();
    });
}

QToolButton *StatusBar::addBadge(const QString &accessibleName)
{
    auto *badge = new QToolButton(this);
    badge->setAccessibleName(accessibleName);
    badge->setAutoRaise(true);
    badge->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addPermanentWidget(badge);
    return badge;
}

void StatusBar::showCell()
{
    const Map &map = m_workspace.page().map();
    const std::optional<Cell> cell = m_workspace.page().canvas().pointedCell();
    m_cell->setText(cell ? describeCell(map, *cell) + "  "
                            + printable(map.tiles().nameOf(map.grid().at(*cell)).toString())
                         : QString());
}

void StatusBar::showFormat()
{
    const Analysis &analysis = m_workspace.page().context().analyzer().analysis();
    const int errors = countOf(analysis.diagnostics, Severity::Error);
    const int warnings = countOf(analysis.diagnostics, Severity::Warning);
    if (errors + warnings == 0)
        return setBadge(*m_format, "ok",
                        analysis.map.settings.strictness == Strictness::Strict ? tr("Follows the basic format exactly")
                                                                               : tr("Follows the format exactly"),
                        tr("A strict loader should take this file."));
    const Message counts =
        errors > 0 ? Message::tr("%n error(s)", nullptr, errors) : Message::tr("%n warning(s)", nullptr, warnings);
    setBadge(*m_format, errors > 0 ? "error" : "warning", tr("Not exact: %1").arg(counts.toString()),
             tr("It opens here, but your game's loader may refuse it."));
}

void StatusBar::showVerdict()
{
    const std::optional<Solution> &solution = m_workspace.page().context().analyzer().solution();
    const QString detail = solution ? detailOf(m_workspace.page().map(), *solution) : tr("Searching for a way to win.");
    m_verdict->setVisible(solution || !m_workspace.page().isPlaying());
    if (!solution)
        setBadge(*m_verdict, "working", tr("Solving…"), detail);
    else if (solution->problem)
        setBadge(*m_verdict, "unknown", tr("Nothing to solve"), detail);
    else if (solution->margin && !solution->margin->isRoomy())
        setBadge(*m_verdict, "warning", tr("Can be won, barely"), detail);
    else if (solution->winnable == Verdict::Yes)
        setBadge(*m_verdict, "ok", tr("Can be won"), detail);
    else if (solution->winnable == Verdict::No)
        setBadge(*m_verdict, "error", tr("Cannot be won"), detail);
    else
        setBadge(*m_verdict, "unknown", tr("Undecided"), detail);
}

} // namespace tw
