#pragma once

#include "editor/panels/context_panel.h"

#include <QTimer>

class QPushButton;

namespace tw {

class SourceView;

/// The file itself, beside the canvas. Typing here edits the document, and the reverse.
///
/// Only changed lines pass either way. The whole text is never read back from the widget, which
/// would lose line ends and invalid bytes. While hidden, the panel holds nothing.
class TextPanel final : public ContextPanel
{
    Q_OBJECT

public:
    explicit TextPanel(QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void attach(EditorContext &context, QObject *scope) override;
    void load();
    void scheduleCatchUp();
    void catchUp();
    void replaceLines(int first, int count, const QStringList &lines);
    void takeTyping(int position, int added);
    void showCursorCell();
    void takeCaret();

    SourceView *m_view;
    QPushButton *m_loadButton;
    QTimer m_catchingUp;
    std::optional<Text> m_shown; ///< what the view has, if it is loaded
    bool m_isWriting = false;    ///< the view is being changed by us, not by the user
    bool m_wantsLargeText = false;
};

} // namespace tw
