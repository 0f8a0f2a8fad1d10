#pragma once

#include "core/game/timeline.h"
#include "editor/document/disk_file.h"
#include "editor/tools/toolbox.h"

namespace tw {

/// Everything that belongs to one open map, apart from the widgets that show it.
class Desk : public QObject
{
    Q_OBJECT

public:
    Desk(Map map, const Files &files)
        : m_document(std::move(map)), m_file(m_document, files), m_inspector(m_document), m_kit(m_document),
          m_toolbox(m_kit, m_inspector)
    {
    }

    Document &document() { return m_document; }
    const Map &map() const { return m_document.map(); }
    DiskFile &file() { return m_file; }
    Inspector &inspector() { return m_inspector; }
    Kit &kit() { return m_kit; }
    Toolbox &toolbox() { return m_toolbox; }

    /// Of the last test run.
    const Trail &trail() const { return m_trail; }
    void setTrail(Trail trail)
    {
        m_trail = std::move(trail);
        emit trailChanged();
    }

signals:
    void trailChanged();
    /// A panel asks the views to bring this place into sight.
    void revealRequested(const tw::Place &place);

    /// The text's caret has moved onto this cell.
    void cellPointedOut(tw::Cell cell);

private:
    Document m_document;
    DiskFile m_file;
    Inspector m_inspector;
    Kit m_kit;
    Toolbox m_toolbox;
    Trail m_trail;
};

} // namespace tw
