#pragma once

#include "app/window/workspace.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace tw {

/// The pointed cell, how to use the tool, the zoom, whether the file has mistakes, and the solver's verdict.
class StatusBar final : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusBar(Workspace &workspace);

signals:
    void problemsRequested();
    void physicsConfirmed(tw::Document &document);

private:
    QToolButton *addBadge(const QString &accessibleName);
    void followPage();
    void refresh();
    void showCell();
    void showZoom();
    void showFormat();
    void showVerdict();
    void explainVerdict();

    /// The parts about a map show only while there is one.
    Page &page() const { return *m_workspace.page(); }

    Workspace &m_workspace;
    QLabel *m_cell;
    QLabel *m_usage;
    QToolButton *m_zoom;
    QToolButton *m_format;
    QToolButton *m_verdict;
    std::unique_ptr<QObject> m_pageScope; ///< the connections to the current page end with it
};

} // namespace tw
