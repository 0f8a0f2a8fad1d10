#pragma once

#include "app/window/page.h"

namespace tw {

/// Shows the solver's suggestion on a page, as soon as there is one, and applies it if the user agrees. It lives
/// until then, or until the map changes.
class MakeWinnable final : public QObject
{
    Q_OBJECT

public:
    static bool isPossible(Page &page);
    static void start(Page &page);

private:
    explicit MakeWinnable(Page &page);

    void present();
    void finish();

    Page &m_page;
    bool m_isFinished = false;
};

} // namespace tw
