#include "app/window/status_bar.h"

#include "app/window/menus/tools_menu.h"
#include "core/game/checks/advice.h"
#include "editor/project/level_item.h"
#include "editor/render/icons.h"
#include "editor/settings/guess_bar.h"
#include "editor/widgets/metrics.h"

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
    const Message run = describeRun(map, solution);
    const Message findings = solution.blockedAt ? run.then(verdict) : verdict.then(run);
    return printable(findings.then(solution.problem ? Message() : solution.assumptions.describe()).toString());
}

} // namespace

StatusBar::StatusBar(Workspace &workspace)
    : m_workspace(workspace), m_cell(new QLabel(this)), m_usage(new HintLabel(this))
{
    setSizeGripEnabled(false);
    m_cell->setTextFormat(Qt::PlainText);
    m_cell->setAccessibleName(tr("Pointed cell"));
    m_cell->setIndent(metrics::gap);
    addWidget(m_cell);
    addWidget(m_usage, 1);
    m_zoom = addBadge(tr("Zoom"));
    m_zoom->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_zoom->setToolTip(tr("Click to fit the map"));
    connect(m_zoom, &QToolButton::clicked, this, [this] { page().canvas().fit(); });
    m_format = addBadge(tr("Format"));
    m_verdict = addBadge(tr("Verdict"));

    connect(m_format, &QToolButton::clicked, this, &StatusBar::problemsRequested);
    connect(m_verdict, &QToolButton::clicked, this, &StatusBar::explainVerdict);
    connect(&workspace, &Workspace::pageChanged, this, &StatusBar::followPage);
    connect(&workspace, &Workspace::stateChanged, this, &StatusBar::refresh);
    connect(&workspace.history(), &HistoryCommands::reported, this, [this](const QString &text) {
        // A message covers only the labels that are visible as it begins.
        if (isVisible())
            showMessage(text, 5000);
    });
}

void StatusBar::followPage()
{
    m_pageScope = std::make_unique<QObject>();
    if (!m_workspace.page())
        return;
    connect(&page().canvas(), &Canvas::pointedCellChanged, m_pageScope.get(), [this] { showCell(); });
    connect(&page().canvas(), &Canvas::viewChanged, m_pageScope.get(), [this] { showZoom(); });
}

void StatusBar::refresh()
{
    const bool showsMap = m_workspace.shownPage() != nullptr;
    setVisible(m_workspace.screenShown() != Workspace::Screen::Welcome && !m_workspace.isPlaying());
    for (QWidget *part : std::initializer_list<QWidget *>{m_zoom, m_format, m_verdict})
        part->setVisible(showsMap);
    m_cell->setFixedWidth(showsMap ? fontMetrics().averageCharWidth() * 26 : 0);
    m_usage->setText(showsMap ? usageOf(page().context().toolbox().current())
                              : tr("Double-click a level to edit it. Drag it between two others to reorder, or "
                                   "onto one to lead there. Right-click for more."));
    m_usage->setToolTip(asRichText(m_usage->text()));
    if (!showsMap)
        return;
    showCell();
    showZoom();
    showFormat();
    showVerdict();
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
    const Map &map = page().map();
    const std::optional<Cell> cell = page().canvas().pointedCell();
    m_cell->setText(cell ? describeCell(map, *cell) + "  "
                            + printable(map.tiles().nameOf(map.grid().at(*cell)).toString())
                         : QString());
}

void StatusBar::showZoom()
{
    m_zoom->setText(tr("%1%").arg(page().canvas().zoomPercent()));
}

void StatusBar::showFormat()
{
    const QList<Diagnostic> &found = page().context().analyzer().analysis().diagnostics;
    const QStringList ignored = page().map().settings.ignored.keys();
    Badge badge = problemsBadge(countOf(found, Severity::Error), countOf(found, Severity::Warning));
    QString detail = found.isEmpty() ? tr("A strict loader should take this file.")
                                     : tr("It opens here, but your game's loader may refuse it.");
    if (found.isEmpty() && !ignored.isEmpty()) {
        badge.text = tr("Some checks are off");
        detail = tr("No mistake was found, but the project ignores: %1.").arg(printable(ignored.join(", ")));
    }
    setBadge(*m_format, badge, detail);
}

void StatusBar::explainVerdict()
{
    Document &document = page().document();
    const std::optional<Solution> &solution = page().context().analyzer().solution();
    if (!solution)
        return;
    if (solution->blockedAt)
        emit page().context().revealRequested(document.map().level.placeOf(*solution->blockedAt));
    Notice notice{.text = detailOf(document.map(), *solution), .icon = m_verdict->icon()};
    if (solution->assumptions.guessed.testFlag(Guessed::Physics)) {
        const auto confirm = [this, &document] { emit physicsConfirmed(document); };
        notice.choices = {{GuessBar::labelFor(Guessed::Physics), confirm}, {tr("Close")}};
    }
    document.notify(notice);
}

void StatusBar::showVerdict()
{
    const std::optional<Solution> &solution = page().context().analyzer().solution();
    Badge badge = badgeOf(solution ? winnabilityOf(*solution) : Winnability::Pending);
    if (solution && solution->reliances)
        badge.text = tr("%1, with %2").arg(badge.text, nameReliances(solution->reliances).toString());
    setBadge(*m_verdict, badge, solution ? detailOf(page().map(), *solution) : tr("Searching for a way to win."));
}

} // namespace tw
