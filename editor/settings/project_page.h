#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace tw {

class SettingsDocument;

/// The settings of the project as a whole: whose art it has, and what its checks pass over.
class ProjectPage final : public QWidget
{
    Q_OBJECT

public:
    explicit ProjectPage(SettingsDocument &document, QWidget *parent = nullptr);

signals:
    void arcadeSearchRequested();

private:
    QLineEdit *listField(const QString &key, const QString &example, const QString &name);
    void refresh();

    SettingsDocument &m_document;
    QCheckBox *m_arcadeArt;
    QCheckBox *m_arcadeShapes;
    QLabel *m_arcadePlace;
    QLineEdit *m_excluded;
    QLineEdit *m_ignored;
    QLineEdit *m_objects;
    QLineEdit *m_command;
    QLineEdit *m_empty;
};

} // namespace tw
