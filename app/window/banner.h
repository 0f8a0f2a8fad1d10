#pragma once

#include "editor/documents/notice.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace tw {

/// A strip above the canvas that says something without interrupting, and may offer choices.
class Banner final : public QFrame
{
    Q_OBJECT

public:
    explicit Banner(QWidget *parent = nullptr);

    /// Any choice hides the banner.
    void say(const Notice &notice);

private:
    QLabel *m_icon;
    QLabel *m_text;
    QHBoxLayout *m_buttons;
};

} // namespace tw
