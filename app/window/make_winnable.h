#pragma once

#include "app/window/page.h"

namespace tw {

/// Shows the solver's suggestions on a page, one at a time, and applies one if the user agrees. It lives
/// until then, or until the map changes.
class MakeWinnable final : public QObject
{
    Q_OBJECT

public:
    static bool isPossible(Page &page);
    /// If it is showing one already, it goes on to the next.
    static void start(Page &page);

private:
    explicit MakeWinnable(Page &page);

    void takeKeys(const QList<QKeySequence> &keys, void (MakeWinnable::*slot)());
    void present();
    void presentNext();
    void apply();
    void finish();

    Page &m_page;
    std::optional<qsizetype> m_shown;
    bool m_isFinished = false;
};

} // namespace tw
