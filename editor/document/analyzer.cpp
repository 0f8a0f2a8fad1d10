#include "editor/document/analyzer.h"

#include "core/catalog.h"
#include "core/game/common_checks.h"
#include "core/game/header_objects.h"
#include "core/verdict.h"

namespace tw {

using namespace std::chrono_literals;

Analyzer::Analyzer(Document &document) : m_document(document), m_checks(15ms), m_solver(300ms)
{
    m_analysis.map = document.map();
    connect(&document, &Document::changed, this, &Analyzer::restart);
    restart();
}

void Analyzer::setSolving(bool isSolving)
{
    if (std::exchange(m_isSolving, isSolving) != isSolving)
        requestSolution();
}

void Analyzer::restart()
{
    m_isAnalysed = false;
    m_checks.request([this, map = m_document.map()](QPromise<BackgroundJob::Delivery> &promise) {
        Analysis analysis{map, diagnose(map), projectMistakes(map), {}, {}};
        if (promise.isCanceled())
            return;
        analysis.overlay = map.game->guides ? map.game->guides->overlay(map) : Overlay();
        for (const HeaderObject &object : headerObjectsOf(map))
            analysis.overlay.marks.append(markOf(object));
        analysis.counts = countTiles(map.grid());
        promise.addResult([this, analysis] {
            m_isAnalysed = true;
            m_unreachable.removeIf([&](Cell cell) {
                return m_analysis.map.grid().at(cell) != analysis.map.grid().at(cell) && !m_solution;
            });
            m_analysis = analysis;
            emit analysed();
        });
    });
    if (std::exchange(m_solution, std::nullopt))
        emit solutionChanged();
    requestSolution();
}

void Analyzer::requestSolution()
{
    // Beyond this the solver would only fill the memory. The command line still tries.
    constexpr qint64 mostCells = 2'000'000;
    const Map &map = m_document.map();
    m_solver.cancel();
    if (!m_isSolving || m_solution)
        return;
    m_solver.request([this, map](QPromise<BackgroundJob::Delivery> &promise) {
        Solution solution{.explanation =
                              Message::tr("The map is too large to solve while you edit. Use “tilewright solve”.")};
        if (qint64(map.grid().width()) * map.grid().height() <= mostCells)
            solution = solve(map,
                             {.deadline = QDeadlineTimer(4s),
                              .isCancelled = [&] { return promise.isCanceled(); },
                              .wantsReach = true});
        promise.addResult([this, solution] {
            m_solution = solution;
            m_unreachable.clear();
            for (const Target &target : solution.targets) {
                if (target.reachable == Verdict::No)
                    m_unreachable.append(target.cell);
            }
            emit solutionChanged();
        });
    });
}

} // namespace tw
