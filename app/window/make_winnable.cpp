#include "app/window/make_winnable.h"

#include "core/game/advice.h"
#include "editor/render/icons.h"

namespace tw {

bool MakeWinnable::isPossible(Page &page)
{
    const std::optional<Solution> &solution = page.context().analyzer().solution();
    return !page.isPlaying() && solution && solution->winnable == Verdict::No && !solution->problem
        && page.map().game->solver->makesSuggestions;
}

void MakeWinnable::start(Page &page)
{
    delete page.findChild<MakeWinnable *>();
    (new MakeWinnable(page))->present();
}

MakeWinnable::MakeWinnable(Page &page) : QObject(&page), m_page(page)
{
    connect(&page.context().analyzer(), &Analyzer::solutionChanged, this, &MakeWinnable::present);
    connect(&page.document(), &Document::changed, this, &MakeWinnable::finish);
    connect(&page, &Page::playingChanged, this, &MakeWinnable::finish);
}

void MakeWinnable::present()
{
    const Analyzer &analyzer = m_page.context().analyzer();
    if (!analyzer.solution())
        return finish();
    if (!analyzer.isSolutionComplete())
        return m_page.inform(colourIcon("status/working"),
                             tr("Looking for the smallest change that makes the level winnable…"));
    const QList<Span> changes = analyzer.solution()->suggestion;
    if (changes.isEmpty()) {
        finish();
        return m_page.notify(tr("No change of up to three tiles was found that makes the level winnable."));
    }

    m_page.context().setProposal(changes);
    emit m_page.context().revealRequested(m_page.map().level.placeOf(changes.first().first));
    const auto apply = [this, changes] { m_page.document().apply(Edit{changes}, tr("Make It Winnable")); };
    m_page.propose(printable(describeSuggestion(m_page.map(), changes).toString()),
                   {{tr("&Apply"), apply}, {tr("Cancel"), [this] { finish(); }}});
}

void MakeWinnable::finish()
{
    m_page.context().analyzer().disconnect(this);
    m_page.document().disconnect(this);
    m_page.context().setProposal({});
    m_page.dismissNotice();
    deleteLater();
}

} // namespace tw
