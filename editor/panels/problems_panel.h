#pragma once

#include "editor/panels/context_panel.h"

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace tw {

/// Lists the map's problems, its project's, and the targets that are out of reach.
class ProblemsPanel final : public ContextPanel
{
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget *parent = nullptr);

    void fixAll();

signals:
    void defineTileRequested(tw::Tile tile);
    void makeWinnableRequested();

private:
    struct Entry
    {
        Diagnostic diagnostic;
        QString where;
        QString text;
        QString remedy; ///< the label of its button, if it has one

        bool looksLike(const Entry &other) const
        {
            return std::tie(where, text, remedy) == std::tie(other.where, other.text, other.remedy);
        }
    };

    void attach(EditorContext &context, QObject *scope) override;
    QList<Entry> entries() const;
    void refresh();
    void addRow(int index);
    void remedy(int index);
    bool confirmRisk(const Diagnostic &diagnostic);

    QTreeWidget *m_list;
    QPushButton *m_fixAll;
    QList<Entry> m_entries;
};

} // namespace tw
