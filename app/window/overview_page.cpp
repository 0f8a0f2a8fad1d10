#include "app/window/overview_page.h"

#include "core/files/paths.h"
#include "editor/project/overview.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/metrics.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace tw {

OverviewPage::OverviewPage(Workspace &workspace, QAction *newLevel, QWidget *parent)
    : QWidget(parent), m_project(workspace.project()), m_name(headingLabel({}, 1.5)), m_summary(quietLabel()),
      m_overview(new Overview(m_project))
{
    auto *add = new QToolButton;
    add->setDefaultAction(newLevel);
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_name->setIndent(metrics::smallGap);
    m_summary->setIndent(metrics::smallGap);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(metrics::largeGap, 2 * metrics::gap, metrics::gap, 0);
    layout->addWidget(m_name, 0, 0);
    layout->addWidget(m_summary, 1, 0);
    layout->addWidget(add, 0, 1, 2, 1, Qt::AlignVCenter);
    layout->addWidget(m_overview, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(2, 1);
    setFocusProxy(m_overview);

    connect(&m_project, &Project::levelsChanged, this, &OverviewPage::showSummary);
    connect(m_overview, &Overview::levelSelected, &workspace, &Workspace::selectLevel);
    const auto selectCurrentLevel = [this, &workspace] {
        if (workspace.screenShown() == Workspace::Screen::Overview)
            m_overview->select(workspace.currentLevel());
    };
    // Before the overview is shown too, or it would select its first level.
    connect(&workspace, &Workspace::screenChanged, this, selectCurrentLevel);
    connect(&workspace, &Workspace::stateChanged, this, selectCurrentLevel);
}

void OverviewPage::showSummary()
{
    QList<LevelSummary> levels = m_project.levels();
    levels.removeIf([](const LevelSummary &level) { return level.isSetAside; });
    const auto count = [&](Winnability winnability) {
        return int(std::ranges::count(levels, winnability, &LevelSummary::winnability));
    };
    QStringList facts{Message::tr("%n level(s)", nullptr, sizeOf(levels)).toString()};
    const auto mention = [&](int number, const QString &text) {
        if (number > 0)
            facts.append(text.arg(number));
    };
    mention(count(Winnability::Winnable) + count(Winnability::Barely), tr("can be won: %1"));
    mention(count(Winnability::Impossible), tr("cannot be won: %1"));
    mention(int(std::ranges::count_if(levels, [](const LevelSummary &level) { return level.errors > 0; })),
            tr("with errors: %1"));
    mention(count(Winnability::Pending), tr("still being solved: %1"));
    if (m_project.isCutShort())
        facts.append(
            describeTooManyFiles(m_project.folder()).then(Message::tr("Some levels may be missing.")).toString());
    if (isExample(m_project.folder()))
        facts.append(tr("an example, so its files cannot be changed"));
    m_name->setText(printable(QFileInfo(m_project.folder()).fileName()));
    m_summary->setText(m_project.isListed() ? facts.join("  ·  ") : tr("Reading the folder…"));
}

} // namespace tw
