#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace tw {

class GameProcess;

/// Shows what the user's game prints, and stops it.
class OutputPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit OutputPanel(GameProcess &game, QWidget *parent = nullptr);

    QSize sizeHint() const override;

private:
    void print(QString text);
    void remark(const QString &line);

    QPlainTextEdit *m_text;
};

} // namespace tw
