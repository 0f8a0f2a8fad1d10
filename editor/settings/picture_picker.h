#pragma once

#include "core/settings/tile_table.h"
#include "core/text/yaml_edit.h"
#include "editor/dialogs/form_dialog.h"

class QCheckBox;
class QLineEdit;
class QListView;
class QSortFilterProxyModel;
class QSpinBox;

namespace tw {

class PictureList;
class SettingsDocument;
class SheetView;

/// Asks for a tile's picture: a file of the project's or of Arcade's, or one frame of it.
class PicturePicker final : public FormDialog
{
    Q_OBJECT

public:
    PicturePicker(const SettingsDocument &document, const Picture &current, QWidget *parent);

    /// For "image" or "image-active".
    YamlValue value() const;

    /// First copies a picture from elsewhere into the project.
    void accept() override;

private:
    void browse();
    void choose(const QString &path);
    void showChoice(QPoint frameCorner);

    QString m_folder;
    PictureList *m_pictures;
    QSortFilterProxyModel *m_filtered;
    QLineEdit *m_search;
    QListView *m_list;
    SheetView *m_sheet;
    QCheckBox *m_isSheet;
    QSpinBox *m_frameWidth;
    QSpinBox *m_frameHeight;
};

} // namespace tw
