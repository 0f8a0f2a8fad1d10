#pragma once

#include "editor/panels/context_panel.h"

#include <functional>

class QFormLayout;
class QLineEdit;
class QScrollArea;

namespace tw {

/// Edits the properties of the level, and of the cell under the cursor if it has any.
class PropertiesPanel final : public ContextPanel
{
    Q_OBJECT

public:
    explicit PropertiesPanel(QWidget *parent = nullptr);

private:
    using Setter = std::function<Result<Edit>(const Map &, const QString &key, const QString &value)>;

    struct Section
    {
        QString title;
        QList<Property> properties;
        Setter set;
    };

    void attach(EditorContext &context, QObject *scope) override;
    void readLevel();
    QList<Section> sections() const;
    void refresh();
    void rebuild(const QList<Section> &sections);
    QWidget *editorFor(const Property &property, const Setter &setter);
    /// Empty if the user cancels.
    QString pickFile(const QString &old);
    QAction *pickerFor(Property::Kind kind, QLineEdit &field);
    static void showValue(QWidget &editor, const QString &value);

    QScrollArea *m_scroll;
    Section m_level; ///< kept between edits, since a game may read the folder for it
    QString m_shape; ///< all that the form shows but the values, so that it is rebuilt only if that changes
    QHash<QString, QWidget *> m_editors; ///< by section and key
};

} // namespace tw
