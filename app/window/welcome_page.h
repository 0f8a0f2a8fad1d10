#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace tw {

/// The ways to begin: the user's own game, a new one, a recent one, or an example.
class WelcomePage final : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(QWidget *parent = nullptr);

signals:
    void openFolderRequested();
    void newGameRequested();
    void openMapRequested();
    void openRequested(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *startColumn();

    QLabel *m_recentHeading;
    QListWidget *m_recent;
};

} // namespace tw
