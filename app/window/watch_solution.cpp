#include "app/window/watch_solution.h"

#include "editor/render/icons.h"

namespace tw {

void WatchSolution::start(Page &page, const Player &play)
{
    delete page.findChild<WatchSolution *>();
    if (!page.context().analyzer().solution())
        page.stopPlaying();
    (new WatchSolution(page, play))->present();
}

WatchSolution::WatchSolution(Page &page, Player play) : QObject(&page), m_page(page), m_play(std::move(play))
{
    connect(&page.context().analyzer(), &Analyzer::solutionChanged, this, &WatchSolution::present);
    connect(&page.document(), &Document::changed, this, &WatchSolution::finish);
    connect(&page, &Page::playingChanged, this, &WatchSolution::finish);
}

void WatchSolution::present()
{
    const std::optional<Solution> solution = m_page.context().analyzer().solution();
    if (!solution)
        return m_page.document().notify(
            {.text = tr("Searching for a way to win…"), .icon = colourIcon("status/working")});
    finish();
    if (solution->run)
        m_play(*solution->run);
    else
        m_page.document().notify({tr("There is no run to watch.") + ' ' + printable(solution->explanation.toString())});
}

void WatchSolution::finish()
{
    m_page.context().analyzer().disconnect(this);
    m_page.document().disconnect(this);
    m_page.disconnect(this);
    m_page.dismissNotice();
    deleteLater();
}

} // namespace tw
