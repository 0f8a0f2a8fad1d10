#pragma once

#include "app/window/page.h"

namespace tw {

/// Plays the solver's run on a page as soon as there is one, or says why there is none. It lives until then, or until
/// the map changes.
class WatchSolution final : public QObject
{
    Q_OBJECT

public:
    using Player = std::function<void(const Replay &)>;

    static void start(Page &page, const Player &play);

private:
    WatchSolution(Page &page, Player play);

    void present();
    void finish();

    Page &m_page;
    Player m_play;
};

} // namespace tw
