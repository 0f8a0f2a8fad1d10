#pragma once

#include "core/game/play/timeline.h"
#include "editor/documents/analyzer.h"
#include "editor/tools/toolbox.h"

namespace tw {

/// The state of editing one document in one game, apart from the widgets that show it.
class EditorContext : public QObject
{
    Q_OBJECT

public:
    EditorContext(Document &document, Project &project)
        : m_document(document), m_analyzer(document), m_toolContext(document), m_toolbox(m_toolContext, m_analyzer)
    {
        // The checks look for files too, such as the next map.
        connect(&m_analyzer, &Analyzer::analysed, &document.file(), &DiskFile::watch);
        connect(&m_analyzer, &Analyzer::solutionChanged, &project, [this, &project] {
            const std::optional<Solution> &solution = m_analyzer.solution();
            project.setVerdict(m_document.id(), solution ? winnabilityOf(*solution) : Winnability::Pending);
        });
    }

    Document &document() { return m_document; }
    const Map &map() const { return m_document.map(); }
    Analyzer &analyzer() { return m_analyzer; }
    ToolContext &toolContext() { return m_toolContext; }
    Toolbox &toolbox() { return m_toolbox; }

    /// Of the last test run.
    const Trail &trail() const { return m_trail; }
    void setTrail(Trail trail)
    {
        m_trail = std::move(trail);
        emit trailChanged();
    }

    /// Changes that are shown on the map but not yet made.
    const QList<Span> &proposal() const { return m_proposal; }
    void setProposal(QList<Span> proposal)
    {
        m_proposal = std::move(proposal);
        emit proposalChanged();
    }

signals:
    void proposalChanged();
    void trailChanged();
    /// A panel asks the views to bring this place into sight.
    void revealRequested(const tw::Place &place);

    /// The text's caret has moved onto this cell.
    void cellPointedOut(tw::Cell cell);

private:
    Document &m_document;
    Analyzer m_analyzer;
    ToolContext m_toolContext;
    Toolbox m_toolbox;
    Trail m_trail;
    QList<Span> m_proposal;
};

} // namespace tw
