#pragma once

#include "editor/dialogs/form_dialog.h"

namespace tw {

/// Asks how large to draw each cell, and shows the size of the picture that this gives.
class PictureDialog final : public FormDialog
{
    Q_OBJECT

public:
    PictureDialog(QSize cells, QWidget *parent);

    int cellPixels() const;

private:
    void showSize();

    QSize m_cells;
    QSpinBox *m_cellPixels;
};

} // namespace tw
