#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace tw {

/// A page of the player's menus: a title over a centred column of text and buttons.
class Screen : public QWidget
{
    Q_OBJECT

public:
    explicit Screen(const QString &title);

    /// Takes no room if it is empty.
    void addText(const QString &text);
    QLabel *addLabel();
    /// The first button gets the focus, unless a widget has been added before it.
    QPushButton *addButton(const QString &label, const std::function<void()> &perform);
    void addWidget(QWidget *widget);

signals:
    void escaped();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QScrollArea *m_scroll;
    QVBoxLayout *m_column;
    QPushButton *m_firstButton = nullptr;
};

} // namespace tw
