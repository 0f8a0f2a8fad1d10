#pragma once

#include "core/settings/tile_table.h"
#include "core/text/yaml_edit.h"

#include <QWidget>

class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace tw {

class ParameterForm;
class SettingsDocument;
class ShapeEditor;

/// Edits one row of the tile table.
class TileForm final : public QWidget
{
    Q_OBJECT

public:
    explicit TileForm(SettingsDocument &document, QWidget *parent = nullptr);

    /// The table must have it.
    void display(Tile tile);
    void chooseBehaviour();

private:
    using Fields = std::vector<std::pair<QString, std::optional<YamlValue>>>;

    QWidget *pictureField(const QString &key, Picture TileLook::*picture, const QString &name);
    QWidget *countField();
    QWidget *shapePanel();
    void connectFields();

    /// Sets or removes keys of the tile's entry.
    void set(const Fields &fields, const QString &name);
    /// The same for keys that change its picture. A shape that was fitted to the old one is fitted to the new.
    void setLook(const Fields &fields, const QString &name);
    void setShape(const std::optional<Shape> &shape, const QString &name);
    void rename();

    SettingsDocument &m_document;
    TileType m_type;
    QFormLayout *m_form;
    QLineEdit *m_name;
    QPushButton *m_behaviour;
    QLabel *m_summary;
    ParameterForm *m_parameters;
    QWidget *m_activePicture = nullptr;
    QDoubleSpinBox *m_scale;
    QLineEdit *m_needsBelow;
    QSpinBox *m_least;
    QSpinBox *m_most;
    ShapeEditor *m_shape;
    QPushButton *m_fitShape;
    QPushButton *m_resetShape;
    QList<std::pair<QPushButton *, Picture TileLook::*>> m_pictureButtons;
};

} // namespace tw
