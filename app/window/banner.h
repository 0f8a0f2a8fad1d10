#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace tw {

/// A strip above the canvas that says something without interrupting, and may offer choices.
class Banner final : public QFrame
{
    Q_OBJECT

public:
    using Choice = std::pair<QString, std::function<void()>>;

    explicit Banner(QWidget *parent = nullptr);

    /// Any choice hides the banner. With none, it offers only to be closed.
    void say(const QString &text, const QList<Choice> &choices = {});
    /// Instead of the warning sign, until something else is said.
    void setIcon(const QIcon &icon);

private:
    QLabel *m_icon;
    QLabel *m_text;
    QHBoxLayout *m_buttons;
};

} // namespace tw
