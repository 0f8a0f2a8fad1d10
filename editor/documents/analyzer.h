#pragma once

#include "core/project/background_job.h"
#include "editor/documents/document.h"

namespace tw {

struct Analysis
{
    Map map; ///< the state that the rest describes
    QList<Diagnostic> diagnostics;
    QList<Diagnostic> projectMistakes;
    Overlay overlay;
    QMap<Tile, int> counts;
};

/// Keeps a document's checks and its solver's verdict up to date, in the background.
class Analyzer : public QObject
{
    Q_OBJECT

public:
    explicit Analyzer(Document &document);

    /// May lag a moment behind the document.
    const Analysis &analysis() const { return m_analysis; }
    bool isAnalysed() const { return m_isAnalysed; }
    /// Nothing until the solver has a verdict on the document as it is now. Margins, traps and suggestions follow.
    const std::optional<Solution> &solution() const { return m_solution; }

    bool isSolutionComplete() const { return m_isSolutionComplete; }

    /// As of the last complete solution, so that the marks do not blink at every edit.
    const QList<Cell> &unreachable() const { return m_unreachable; }

    /// The solver rests while its document is hidden or being played.
    void setSolving(bool isSolving);

signals:
    void analysed();
    void solutionChanged();

private:
    void restart();
    void requestSolution();
    void receive(const Solution &solution, bool isComplete);

    Document &m_document;
    Analysis m_analysis;
    std::optional<Solution> m_solution;
    std::optional<Replay> m_lastWin;
    QList<Cell> m_unreachable;
    bool m_isSolutionComplete = false;
    bool m_isAnalysed = false;
    bool m_isSolving = false;
    BackgroundJob m_checks;
    BackgroundJob m_solver;
};

} // namespace tw
