#pragma once

#include "editor/panels/desk_panel.h"

class QFormLayout;
class QScrollArea;

namespace tw {

/// Edits the properties of the level, and of the cell under the cursor if it has any.
class PropertiesPanel final : public DeskPanel
{
    Q_OBJECT

public:
    explicit PropertiesPanel(QWidget *parent = nullptr);

private:
    struct Section
    {
        QString title;
        std::optional<Cell> cell;
        QList<Property> properties;
    };

    void attach(Desk &desk, QObject *scope) override;
    void readLevel();
    QList<Section> sections() const;
    void refresh();
    QWidget *editorFor(const Property &property, std::optional<Cell> cell);

    QScrollArea *m_scroll;
    Section m_level; ///< kept between edits, since a game may read the folder for it
    QString m_shown; ///< all that the form shows, so that it is rebuilt only if that changes
};

} // namespace tw
