#pragma once

#include "core/game/timeline.h"
#include "editor/document/disk_file.h"
#include "editor/tools/toolbox.h"

namespace tw {

/// Everything that belongs to one open map, apart from the widgets that show it.
class EditorContext : public QObject
{
    Q_OBJECT

public:
    EditorContext(Map map, Project &project)
        : m_document(std::move(map)), m_file(m_document, project), m_analyzer(m_document), m_toolContext(m_document),
          m_toolbox(m_toolContext, m_analyzer)
    {
        // The checks look for files too, such as the next map.
        connect(&m_analyzer, &Analyzer::analysed, &m_file, &DiskFile::watch);
        connect(&m_analyzer, &Analyzer::solutionChanged, &project, [this, &project] {
            const std::optional<Solution> &solution = m_analyzer.solution();
            project.setVerdict(&m_file, solution ? winnabilityOf(*solution) : Winnability::Pending);
        });
    }

    Document &document() { return m_document; }
    const Map &map() const { return m_document.map(); }
    DiskFile &file() { return m_file; }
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
    Document m_document;
    DiskFile m_file;
    Analyzer m_analyzer;
    ToolContext m_toolContext;
    Toolbox m_toolbox;
    Trail m_trail;
    QList<Span> m_proposal;
};

} // namespace tw
