#include "app/window/make_winnable.h"

#include "core/game/checks/advice.h"
#include "editor/render/icons.h"

#include <QAction>

namespace tw {

bool MakeWinnable::isPossible(Page &page)
{
    const std::optional<Solution> &solution = page.context().analyzer().solution();
    const bool mayBeLost = !solution || (solution->winnable == Verdict::No && !solution->problem);
    return !page.isPlaying() && mayBeLost && page.map().game->solver->makesSuggestions;
}

void MakeWinnable::start(Page &page)
{
    auto *earlier = page.findChild<MakeWinnable *>();
    if (earlier && !earlier->m_isFinished)
        return earlier->presentNext();
    delete earlier;
    (new MakeWinnable(page))->present();
}

MakeWinnable::MakeWinnable(Page &page) : QObject(&page), m_page(page)
{
    // Queued, so that a change to the map ends this first.
    connect(&page.context().analyzer(), &Analyzer::solutionChanged, this, &MakeWinnable::present, Qt::QueuedConnection);
    connect(&page.document(), &Document::changed, this, [this](const Map &before) {
        if (before.level.text != m_page.map().level.text)
            finish();
    });
    connect(&page, &Page::playingChanged, this, &MakeWinnable::finish);
    takeKeys({Qt::Key_Return, Qt::Key_Enter}, &MakeWinnable::apply);
    takeKeys({Qt::Key_Escape}, &MakeWinnable::finish);
    page.canvas().setFocus();
}

/// From the canvas, where they would paint or drop the selection.
void MakeWinnable::takeKeys(const QList<QKeySequence> &keys, void (MakeWinnable::*slot)())
{
    auto *action = new QAction(this);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, slot);
    m_page.canvas().addAction(action);
}

void MakeWinnable::present()
{
    if (m_isFinished)
        return;
    m_page.context().setProposal({});
    const Analyzer &analyzer = m_page.context().analyzer();
    if (!isPossible(m_page)) {
        finish();
        return m_page.document().notify({printable(analyzer.solution().value_or(Solution()).explanation.toString())});
    }
    if (!analyzer.isSolutionComplete())
        return m_page.document().notify({.text = tr("Looking for the smallest change that makes the level winnable…"),
                                         .icon = colourIcon("status/working")});
    const QList<Mend> mends = analyzer.solution()->suggestions;
    if (mends.isEmpty()) {
        finish();
        return m_page.document().notify(
            {tr("No change of up to three tiles was found that makes the level winnable.")});
    }

    m_shown = m_shown.value_or(0) % mends.size();
    const Mend &changes = mends[*m_shown];
    m_page.context().setProposal(changes);
    emit m_page.context().revealRequested(m_page.map().level.placeOf(changes.first().first));
    const auto isInView = [this](const Span &change) { return m_page.canvas().visibleCells().contains(change.rect()); };
    if (!std::ranges::all_of(changes, isInView))
        m_page.canvas().fit();
    Notice notice{printable(describeMend(m_page.map(), changes).toString()),
                  {{tr("&Apply"), [this] { apply(); }}},
                  toolIcon("solution")};
    if (mends.size() > 1) {
        notice.text = tr("%1 of %2: %3").arg(*m_shown + 1).arg(mends.size()).arg(notice.text);
        notice.choices.append({tr("A&nother Way"), [this] { presentNext(); }});
    }
    notice.choices.append({tr("Cancel"), [this] { finish(); }});
    m_page.document().notify(notice);
}

void MakeWinnable::presentNext()
{
    if (m_shown)
        ++*m_shown;
    present();
}

void MakeWinnable::apply()
{
    if (const Edit edit{m_page.context().proposal()}; !m_page.context().proposal().isEmpty())
        m_page.document().apply(edit, tr("Make It Winnable"));
}

void MakeWinnable::finish()
{
    m_isFinished = true;
    for (QAction *action : findChildren<QAction *>())
        action->setEnabled(false);
    m_page.document().disconnect(this);
    m_page.context().setProposal({});
    m_page.dismissNotice();
    deleteLater();
}

} // namespace tw
