#include "editor/dialogs/picture_dialog.h"

#include "core/conversion.h"
#include "editor/render/pictures.h"

#include <QFormLayout>
#include <QSpinBox>

namespace tw {

PictureDialog::PictureDialog(QSize cells, QWidget *parent)
    : FormDialog(tr("Export a Picture"), parent), m_cells(cells), m_cellPixels(new QSpinBox(this))
{
    int fitting = usualCellPixels;
    while (fitting > 1 && pictureRefusal(cells, fitting))
        fitting /= 2;
    m_cellPixels->setRange(1, mostCellPixels);
    m_cellPixels->setValue(fitting);
    form().addRow(tr("&Pixels for each cell:"), m_cellPixels);
    connect(m_cellPixels, &QSpinBox::valueChanged, this, &PictureDialog::showSize);
    showSize();
}

int PictureDialog::cellPixels() const
{
    return m_cellPixels->value();
}

void PictureDialog::showSize()
{
    if (const std::optional<Message> refusal = pictureRefusal(m_cells, cellPixels()))
        return refuse(refusal->toString());
    const QSize pixels = m_cells * cellPixels();
    refuse(std::nullopt);
    remark(tr("The picture will be %1 x %2 pixels.").arg(pixels.width()).arg(pixels.height()));
}

} // namespace tw
