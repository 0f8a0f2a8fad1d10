#pragma once

#include "core/game/map.h"
#include "editor/dialogs/form_dialog.h"

class QButtonGroup;

namespace tw {

/// Asks for a new size and for the side that stays put, and shows what would be cut.
class ResizeDialog final : public FormDialog
{
    Q_OBJECT

public:
    ResizeDialog(Map map, QWidget *parent);

    /// The new map, in the old one's cells.
    CellRect frame() const;

private:
    QWidget *anchorPad();
    void refresh();
    QPixmap previewPicture() const;

    Map m_map;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QButtonGroup *m_anchors;
    QLabel *m_preview;
};

} // namespace tw
