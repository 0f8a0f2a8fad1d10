#pragma once

#include "core/game/checks/problem.h"
#include "editor/panels/context_panel.h"

class QComboBox;
class QListWidget;
class QPushButton;

namespace tw {

class Project;

/// Lists the problems of the current level, or of all of the project's: errors first, with repeats folded.
class ProblemsPanel final : public ContextPanel
{
    Q_OBJECT

public:
    explicit ProblemsPanel(const Project &project, QWidget *parent = nullptr);

    void fixAll();
    bool isEmpty() const { return m_rows.isEmpty(); }

signals:
    void defineTileRequested(tw::Tile tile);
    void makeWinnableRequested();
    void ignoreRequested(const QString &code);
    void revealRequested(const QString &level, const tw::Place &place);

private:
    struct Row
    {
        enum class Kind { Level, Problem, Remedy, Repeats };

        Kind kind = Kind::Problem;
        QString text{};
        Diagnostic diagnostic{};
        QString level{}; ///< if it is listed for the whole project

        QString foldKey() const { return level + '\n' + diagnostic.code.toString(); }
        friend bool operator==(const Row &a, const Row &b)
        {
            return std::tie(a.kind, a.text, a.level) == std::tie(b.kind, b.text, b.level);
        }
    };

    void attach(EditorContext &context, QObject *scope) override;
    bool showsProject() const;
    QList<Problem> currentProblems() const;
    QList<Row> rowsOf(const QList<Problem> &problems, const QString &level) const;
    QList<Row> projectRows() const;
    QString remedyFor(const Diagnostic &diagnostic) const;
    void refresh();
    void addItem(int index);
    void activate(int index);
    void showMenu(QPoint point);
    void remedy(const Diagnostic &diagnostic);
    bool confirmRisk(const Diagnostic &diagnostic);

    const Project &m_project;
    QComboBox *m_scope;
    QWidget *m_allClear;
    QPushButton *m_fixAll;
    QListWidget *m_list;
    QList<Row> m_rows;
    QSet<QString> m_unfolded;
};

} // namespace tw
