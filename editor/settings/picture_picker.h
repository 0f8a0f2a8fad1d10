#pragma once

#include "core/settings/tile_table.h"
#include "core/text/yaml_edit.h"
#include "editor/dialogs/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListView;
class QSortFilterProxyModel;
class QSpinBox;

namespace tw {

class PictureList;
class SheetView;

/// Asks for a tile's picture: a file of the project's or of Arcade's, or one frame of it.
class PicturePicker final : public FormDialog
{
    Q_OBJECT

public:
    /// `folder` is the project's.
    PicturePicker(const QString &folder, const QStringList &arcadeFolders, const Picture &current, QWidget *parent);

    enum class Parts { WholePictures, Frames, FramesAndBlocks };

    /// At first, frames.
    void offer(Parts parts);
    PictureName picture() const;

    /// Has the choice stand for all of these. Of a sheet, the first takes the frame that is chosen.
    void setTiles(const QList<Tile> &tiles);
    /// Empty if the sheet has no frame for it.
    PictureName pictureOf(Tile tile) const;

    /// First copies a picture from elsewhere into the project.
    void accept() override;

private:
    void browse();
    void choose(const QString &path);
    void takeWholeSheetAsBlock();
    void showChoice();

    QString m_folder;
    PictureList *m_pictures;
    QSortFilterProxyModel *m_filtered;
    QLineEdit *m_search;
    QListView *m_list;
    SheetView *m_sheet;
    QCheckBox *m_isSheet;
    QSpinBox *m_frameWidth;
    QSpinBox *m_frameHeight;
    QSpinBox *m_spacing;
    QSpinBox *m_margin;
    QCheckBox *m_hasTransparent;
    QComboBox *m_block;
    QWidget *m_sheetFields;
    std::optional<quint32> m_transparent;
    QList<Tile> m_tiles;
    bool m_hasFrameSize = false; ///< the user's own, and no guess of ours
};

} // namespace tw
