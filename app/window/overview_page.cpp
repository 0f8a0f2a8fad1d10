#include "app/window/overview_page.h"

#include "core/files/paths.h"
#include "editor/documents/trial_results.h"
#include "editor/project/overview.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/metrics.h"

#include <QAction>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace tw {

OverviewPage::OverviewPage(Workspace &workspace, const TrialResults &trials, const QList<QAction *> &commands,
                           QWidget *parent)
    : QWidget(parent), m_project(workspace.project()), m_trials(trials), m_name(headingLabel({}, 1.5)),
      m_summary(quietLabel()), m_overview(new Overview(m_project, trials))
{
    auto *buttons = new QHBoxLayout;
    for (QAction *command : commands) {
        auto *button = new QToolButton;
        button->setDefaultAction(command);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(command, &QAction::visibleChanged, button, [=] { button->setVisible(command->isVisible()); });
        buttons->addWidget(button);
    }
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_name->setIndent(metrics::smallGap);
    m_summary->setIndent(metrics::smallGap);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(metrics::largeGap, 2 * metrics::gap, metrics::gap, 0);
    layout->addWidget(m_name, 0, 0);
    layout->addWidget(m_summary, 1, 0);
    layout->addLayout(buttons, 0, 1, 2, 1, Qt::AlignVCenter);
    layout->addWidget(m_overview, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(2, 1);
    setFocusProxy(m_overview);

    connect(&m_project, &Project::levelsChanged, this, &OverviewPage::showSummary);
    connect(&trials, &TrialResults::changed, this, &OverviewPage::showSummary);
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
    const auto countInGame = [&](Trial::Result result) {
        return int(std::ranges::count_if(levels, [&](const LevelSummary &level) {
            const Result<Trial> *trial = m_trials.find(level.path);
            return trial && *trial && (*trial)->result == result;
        }));
    };
    QStringList facts{Message::tr("%n level(s)", nullptr, sizeOf(levels)).toString()};
    const auto mention = [&](int number, const QString &text) {
        if (number > 0)
            facts.append(text.arg(number));
    };
    mention(count(Winnability::Winnable) + count(Winnability::Barely), tr("can be won: %1"));
    mention(countInGame(Trial::Result::Won), tr("won in your game: %1"));
    mention(countInGame(Trial::Result::Rejected), tr("rejected by your game: %1"));
    mention(count(Winnability::Impossible), tr("cannot be won: %1"));
    mention(int(std::ranges::count_if(levels, [](const LevelSummary &level) { return level.errors > 0; })),
            tr("with errors: %1"));
    mention(count(Winnability::Pending), tr("still being solved: %1"));
    if (m_project.isCutShort())
        facts.append(
            describeTooManyFiles(m_project.folder()).then(Message::tr("Some levels may be missing.")).toString());
    if (isExample(m_project.folder()))
        facts.append(tr("an example, so its files cannot be changed"));
    m_name->setText(printable(m_project.title()));
    m_summary->setText(m_project.isListed() ? facts.join("  ·  ") : tr("Reading the folder…"));
}

} // namespace tw
