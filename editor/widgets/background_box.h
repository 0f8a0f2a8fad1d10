#pragma once

#include <QComboBox>

namespace tw {

/// Chooses a background: none, one of ours, a colour or a picture. Its value is as a project file has it.
class BackgroundBox final : public QComboBox
{
    Q_OBJECT

public:
    /// `pickPicture` gives a picture's name, or nothing if the user cancels.
    BackgroundBox(const QString &noneLabel, std::function<QString()> pickPicture, QWidget *parent = nullptr);

    void display(const QString &value);

signals:
    void chosen(const QString &value);

private:
    void choose(int index);

    std::function<QString()> m_pickPicture;
    QString m_value;
    int m_colourIndex = 0; ///< the picture's is the next
};

} // namespace tw
