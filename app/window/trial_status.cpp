#include "app/window/trial_status.h"

#include "editor/commands/game_trials.h"
#include "editor/project/level_item.h"
#include "editor/render/icons.h"
#include "editor/widgets/metrics.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace tw {

namespace {

QString detailOf(const Result<Trial> &trial, const Map &map)
{
    return printable((trial ? trial->describe(map) : trial.failure()).toString());
}

} // namespace

TrialStatus::TrialStatus(Workspace &workspace, GameTrials &trials)
    : m_workspace(workspace), m_trials(trials), m_busy(new QWidget), m_progress(new QLabel), m_badge(new QToolButton)
{
    m_progress->setTextFormat(Qt::PlainText);
    auto *bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setFixedSize(60, metrics::gap);
    bar->setAccessibleName(tr("Trying levels in your game"));
    auto *cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    auto *busyLayout = new QHBoxLayout(m_busy);
    busyLayout->setContentsMargins({});
    busyLayout->addWidget(m_progress);
    busyLayout->addWidget(bar);
    busyLayout->addWidget(cancel);

    m_badge->setAccessibleName(tr("In your game"));
    m_badge->setAutoRaise(true);
    m_badge->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_busy);
    layout->addWidget(m_badge);

    connect(cancel, &QToolButton::clicked, &trials, &GameTrials::cancel);
    connect(m_badge, &QToolButton::clicked, this, [this] {
        Page &page = *m_workspace.page();
        if (m_trials.results().find(page.map().path))
            explain(page);
        else
            m_trials.tryLevel(page.document());
    });
    connect(&trials, &GameTrials::levelTried, this, [this](const QString &path) {
        if (Page *page = m_workspace.shownPage(); page && page->map().path == path && !page->isPlaying())
            explain(*page);
    });
    connect(&trials, &GameTrials::progressChanged, this, &TrialStatus::refresh);
    connect(&workspace, &Workspace::stateChanged, this, &TrialStatus::refresh);
}

void TrialStatus::refresh()
{
    const bool isBusy = !m_trials.progress().isEmpty();
    const TrialResults &results = m_trials.results();
    const Page *page = m_workspace.shownPage();
    const bool hasBadge =
        page && page->map().game->probing && (results.hasArcadeGame() || results.find(page->map().path));
    if (m_explained && !results.find(m_explained->map().path))
        std::exchange(m_explained, nullptr)->dismissNotice();
    m_progress->setText(m_trials.progress());
    m_busy->setVisible(isBusy);
    m_badge->setVisible(hasBadge && !isBusy);
    setVisible(hasBadge || isBusy);
    if (hasBadge)
        showBadge(*page);
}

void TrialStatus::showBadge(const Page &page)
{
    if (const Result<Trial> *trial = m_trials.results().find(page.map().path))
        return setBadge(*m_badge, badgeOf(*trial), detailOf(*trial, page.map()));
    setBadge(*m_badge, {toolIcon("try"), tr("Try in My Game")},
             tr("Has your own game load this level and play the solver's run, unseen."));
}

void TrialStatus::explain(Page &page)
{
    const Result<Trial> &trial = *m_trials.results().find(page.map().path);
    Document &document = page.document();
    Notice notice{detailOf(trial, page.map()), {}, badgeOf(trial).icon};
    const bool isMissed = trial && trial->result == Trial::Result::NotConfirmed;
    if (trial && !trial->path.isEmpty()) {
        Trail trail{{trial->path}, {}};
        if (isMissed)
            trail.deaths.append(trial->path.last());
        page.context().setTrail(trail);
    }
    if (isMissed && trial->parting)
        emit page.context().revealRequested(page.map().level.placeOf(trial->parting->cell));
    if (isMissed)
        notice.choices.append(
            {tr("Measure My Game…"), [this, &document] { emit measureRequested(Map(document.map())); }});
    notice.choices.append({tr("Try Again"), [this, &document] { m_trials.tryLevel(document); }});
    notice.choices.append({tr("Close")});
    document.notify(notice);
    m_explained = &page;
}

} // namespace tw
