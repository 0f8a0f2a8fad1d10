#include "editor/documents/analyzer.h"

#include "core/catalog.h"
#include "core/game/checks/advice.h"
#include "core/game/checks/common_checks.h"
#include "core/game/header/header_objects.h"
#include "core/project/folder.h"
#include "core/verdict.h"

namespace tw {

using namespace std::chrono_literals;

Analyzer::Analyzer(Document &document) : m_document(document), m_checks(15ms), m_solver(30ms)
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
    m_isSolutionComplete = false;
    if (std::exchange(m_solution, std::nullopt))
        emit solutionChanged();
    requestSolution();
}

void Analyzer::requestSolution()
{
    m_solver.cancel();
    if (!m_isSolving || m_isSolutionComplete)
        return;
    m_solver.request([this, map = m_document.map(), hint = m_lastWin](QPromise<BackgroundJob::Delivery> &promise) {
        const auto deliver = [&](const Solution &solution, bool isComplete) {
            promise.addResult([=, this] { receive(solution, isComplete); });
        };
        if (qint64(map.grid().width()) * map.grid().height() > mostCellsSolvedUnasked)
            return deliver(
                {.explanation = Message::tr("The map is too large to solve while you edit. Use “tilewright solve”.")},
                true);
        const Budget budget{.deadline = QDeadlineTimer(4s),
                            .isCancelled = [&] { return promise.isCanceled(); },
                            .extras = Extra::Targets | Extra::Margin | Extra::Traps | Extra::Suggestion | Extra::Reach,
                            .hint = hint,
                            .onVerdict = [&](const Solution &early) { deliver(early, false); }};
        deliver(solve(map, budget), true);
    });
}

void Analyzer::receive(const Solution &solution, bool isComplete)
{
    m_solution = solution;
    m_isSolutionComplete = isComplete;
    if (solution.run)
        m_lastWin = solution.run;
    if (isComplete)
        m_unreachable.clear();
    QSet<Cell> marked(m_unreachable.cbegin(), m_unreachable.cend());
    for (const Target &target : solution.targets) {
        if (isWorthMarking(target, solution))
            marked.insert(target.cell);
        else if (target.reachable != Verdict::Unknown)
            marked.remove(target.cell);
    }
    m_unreachable = marked.values();
    emit solutionChanged();
}

} // namespace tw
