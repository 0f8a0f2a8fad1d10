#include "editor/dialogs/resize_dialog.h"

#include "core/game/game.h"
#include "editor/render/icons.h"
#include "editor/render/tile_painter.h"
#include "editor/tools/tool.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

namespace tw {
namespace {

constexpr int anchorsPerSide = 3;
constexpr QSize previewSize(340, 150);

} // namespace

ResizeDialog::ResizeDialog(Map map, QWidget *parent)
    : FormDialog(tr("Resize Map"), parent), m_map(std::move(map)),
      m_width(addSide(tr("&Width:"), m_map.grid().width())), m_height(addSide(tr("&Height:"), m_map.grid().height())),
      m_anchors(new QButtonGroup(this)), m_preview(new QLabel(this))
{
    form().addRow(tr("Anchor:"), anchorPad());
    form().addRow(m_preview);
    m_preview->setAccessibleName(tr("Preview"));
    m_width->selectAll();
    connect(m_width, &QSpinBox::valueChanged, this, &ResizeDialog::refresh);
    connect(m_height, &QSpinBox::valueChanged, this, &ResizeDialog::refresh);
    connect(m_anchors, &QButtonGroup::idToggled, this, &ResizeDialog::refresh);
    refresh();
}

QWidget *ResizeDialog::anchorPad()
{
    const QStringList names{tr("Top left"), tr("Top"),         tr("Top right"), tr("Left"),        tr("Centre"),
                            tr("Right"),    tr("Bottom left"), tr("Bottom"),    tr("Bottom right")};
    const QString signs = QString::fromUtf8("↖↑↗←•→↙↓↘");
    auto *pad = new QWidget(this);
    auto *layout = new QGridLayout(pad);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->setColumnStretch(anchorsPerSide, 1);
    for (int id = 0; id < sizeOf(names); ++id) {
        auto *button = new QToolButton(pad);
        button->setText(signs[id]);
        button->setCheckable(true);
        button->setFixedSize(28, 26);
        button->setAccessibleName(names[id]);
        button->setToolTip(names[id]);
        m_anchors->addButton(button, id);
        layout->addWidget(button, id / anchorsPerSide, id % anchorsPerSide);
    }
    // The game's origin stays put, so that coordinates do not change.
    const bool countsUpwards = m_map.game->origin == Origin::BottomLeft;
    m_anchors->button(countsUpwards ? 2 * anchorsPerSide : 0)->setChecked(true);
    return pad;
}

CellRect ResizeDialog::frame() const
{
    const QSize size(m_width->value(), m_height->value());
    const QSize spare = m_map.grid().size() - size;
    const int anchor = m_anchors->checkedId();
    return {QPoint(spare.width() * (anchor % anchorsPerSide) / 2, spare.height() * (anchor / anchorsPerSide) / 2),
            size};
}

void ResizeDialog::refresh()
{
    const std::optional<Message> refusal = sizeRefusal(frame().size());
    refuse(refusal ? std::optional(refusal->toString()) : std::nullopt);
    if (!refusal)
        remark(describeCut(Reshape::to(frame()).tilesCut(m_map.grid())));
    m_preview->setPixmap(previewPicture());
}

QPixmap ResizeDialog::previewPicture() const
{
    const Grid &grid = m_map.grid();
    const QSize pixels = previewSize * devicePixelRatioF();
    const QRectF both(frame() | grid.bounds());
    const qreal cell =
        Projection::crisp(std::min((pixels.width() - 4) / both.width(), (pixels.height() - 4) / both.height()));
    const Projection projection{cell, (QPointF(pixels.width(), pixels.height()) / 2 - both.center() * cell).toPoint()};
    const QRect old = projection.toDevice(QRectF(grid.bounds())).toAlignedRect();
    const QRect kept = projection.toDevice(QRectF(frame())).toAlignedRect();
    TilePainter tiles;
    tiles.setMap(m_map);

    QPixmap picture(pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.fillRect(kept, QColor(tiles.tiles().background(false)));
    if (!grid.size().isEmpty())
        painter.drawImage(old.topLeft(), tiles.opaque(grid, projection, old, {tiles.tiles().background(false)}));
    for (const QRect &cut : QRegion(old) - kept)
        painter.fillRect(cut, QBrush(QColor(errorColour), Qt::DiagCrossPattern));
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRect(kept);
    painter.end();
    picture.setDevicePixelRatio(devicePixelRatioF());
    return picture;
}

} // namespace tw
