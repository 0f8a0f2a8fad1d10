#pragma once

#include <QWidget>

class QLineEdit;

namespace tw {

class BackgroundBox;
class LevelPreview;
class SettingsDocument;

/// What the game is called, who made it, and what lies behind its levels.
class GamePage final : public QWidget
{
    Q_OBJECT

public:
    explicit GamePage(SettingsDocument &document, QWidget *parent = nullptr);

private:
    QLineEdit *textField(const QString &key, const QString &change);
    QString pickPicture();
    void refresh();

    SettingsDocument &m_document;
    QLineEdit *m_title;
    QLineEdit *m_author;
    BackgroundBox *m_background;
    LevelPreview *m_preview;
};

} // namespace tw
