#include "editor/settings/picture_picker.h"

#include "core/files/copying.h"
#include "core/settings/picture_reader.h"
#include "editor/render/picture_cache.h"
#include "editor/render/sprites.h"
#include "editor/settings/picture_list.h"
#include "editor/settings/sheet_view.h"
#include "editor/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QSpinBox>

namespace tw {

namespace {

QSpinBox *pixelBox(const QString &name, int least, int value)
{
    auto *box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(least, largestPictureSide);
    box->setValue(value < least ? 16 : value);
    return box;
}

} // namespace

PicturePicker::PicturePicker(const QString &folder, const QStringList &arcadeFolders, const Picture &current,
                             QWidget *parent)
    : FormDialog(tr("Choose a Picture"), parent), m_folder(folder),
      m_pictures(new PictureList(folder, arcadeFolders, this)), m_filtered(new QSortFilterProxyModel(this)),
      m_search(new QLineEdit(this)), m_list(new QListView(this)), m_sheet(new SheetView(this)),
      m_isSheet(new QCheckBox(tr("A &sheet, with frames of"), this)),
      m_frameWidth(pixelBox(tr("Frame width"), 1, current.frame.width())),
      m_frameHeight(pixelBox(tr("Frame height"), 1, current.frame.height())),
      m_spacing(pixelBox(tr("Spacing"), 0, current.sheet.spacing)),
      m_margin(pixelBox(tr("Margin"), 0, current.sheet.margin)),
      m_hasTransparent(new QCheckBox(tr("The top left pixel's colour is &transparent"), this)),
      m_block(new QComboBox(this)), m_sheetFields(new QWidget(this))
{
    m_filtered->setSourceModel(m_pictures);
    m_filtered->setFilterRole(PictureList::NameRole);
    m_filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_search->setPlaceholderText(tr("Search by name"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_list->setAccessibleName(tr("Pictures"));
    m_list->setModel(m_filtered);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize(QSize(1, 1) * PictureList::thumbnailSize);
    m_list->setGridSize({92, PictureList::thumbnailSize + fontMetrics().height() + 12});
    m_list->setMinimumWidth(5 * m_list->gridSize().width() + 28);
    m_hasFrameSize = !current.frame.isNull();
    m_isSheet->setChecked(m_hasFrameSize);
    auto *other = new QPushButton(tr("&Another File…"), this);
    other->setAutoDefault(false);

    auto *frames = new QHBoxLayout;
    for (QWidget *widget : std::initializer_list<QWidget *>{m_isSheet, m_frameWidth, new QLabel("×"), m_frameHeight})
        frames->addWidget(widget);
    auto *grid = new QGridLayout;
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(other, 0, 1);
    auto *gaps = new QHBoxLayout;
    for (QSpinBox *box : {m_spacing, m_margin}) {
        gaps->addWidget(new QLabel(box->accessibleName()));
        gaps->addWidget(box, 1);
    }
    m_block->setAccessibleName(tr("Frames that the tile has"));
    m_block->addItem(tr("One frame"), 0);
    m_block->addItem(tr("By its neighbours, from a block of 3 × 3"), 3);
    m_block->addItem(tr("By its neighbours, from a block of 4 × 4"), 4);
    m_block->setCurrentIndex(m_block->findData(current.blockSide));
    m_block->hide();
    auto *sheetFields = new QVBoxLayout(m_sheetFields);
    sheetFields->setContentsMargins({});
    sheetFields->addLayout(frames);
    sheetFields->addLayout(gaps);
    sheetFields->addWidget(m_block);
    auto *right = new QVBoxLayout;
    right->addWidget(m_sheetFields);
    right->addWidget(m_sheet, 1);
    right->addWidget(m_hasTransparent);
    grid->addWidget(m_list, 1, 0, 1, 2);
    grid->addLayout(right, 0, 2, 2, 1);
    m_hasTransparent->setChecked(current.transparent.has_value());
    form().addRow(grid);

    const auto refresh = [this] { showChoice(); };
    connect(m_search, &QLineEdit::textChanged, m_filtered, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, refresh);
    connect(m_list, &QListView::doubleClicked, this, &PicturePicker::acceptIfValid);
    connect(m_isSheet, &QCheckBox::toggled, this, refresh);
    connect(m_hasTransparent, &QCheckBox::toggled, this, refresh);
    connect(m_block, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index > 0 && (!m_hasFrameSize || !m_isSheet->isChecked()))
            takeWholeSheetAsBlock();
        showChoice();
    });
    for (QSpinBox *box : {m_frameWidth, m_frameHeight, m_spacing, m_margin})
        connect(box, &QSpinBox::valueChanged, this, refresh);
    connect(m_isSheet, &QCheckBox::clicked, this, [this](bool isSheet) { m_hasFrameSize = isSheet; });
    for (QSpinBox *box : {m_frameWidth, m_frameHeight})
        connect(box, &QSpinBox::valueChanged, this, [this] { m_hasFrameSize = true; });
    connect(other, &QPushButton::clicked, this, &PicturePicker::browse);
    connect(&PictureCache::instance(), &PictureCache::loaded, m_list->viewport(), qOverload<>(&QWidget::update));
    if (current)
        choose(current.path);
    showChoice();
    if (!current.frame.isNull())
        m_sheet->choose(current.sheet.placeOf(current.frame.topLeft()));
    m_search->setFocus();
}

void PicturePicker::offer(Parts parts)
{
    m_sheetFields->setVisible(parts != Parts::WholePictures);
    m_hasTransparent->setVisible(parts != Parts::WholePictures);
    m_block->setVisible(parts == Parts::FramesAndBlocks);
}

PictureName PicturePicker::picture() const
{
    return {m_list->currentIndex().data(PictureList::NameRole).toString(), m_sheet->sheet(), m_sheet->chosen(),
            m_transparent, m_sheet->blockSide()};
}

void PicturePicker::setTiles(const QList<Tile> &tiles)
{
    m_tiles = tiles;
    if (tiles.size() < 2)
        return;
    m_isSheet->setChecked(true);
    const QString rule = isNumber(tiles.first())
        ? tr("Click the frame of %1. The other tiles take theirs by their numbers.")
        : tr("Click the frame of %1. The other tiles take the frames that follow it.");
    form().insertRow(0, paragraphLabel(rule.arg(printable(describeCharacter(tiles.first()).toString()))));
}

PictureName PicturePicker::pictureOf(Tile tile) const
{
    PictureName own = picture();
    if (!own.sheet)
        return own;
    const QSize count = m_sheet->count();
    const qint64 distance = isNumber(tile) ? qint64(numberOf(tile)) - numberOf(m_tiles.first()) : m_tiles.indexOf(tile);
    const qint64 index = qint64(own.place.y()) * count.width() + own.place.x() + distance;
    own.place = {int(index % count.width()), int(index / count.width())};
    return index >= 0 && own.place.y() < count.height() ? own : PictureName();
}

void PicturePicker::accept()
{
    const QModelIndex chosen = m_filtered->mapToSource(m_list->currentIndex());
    if (!m_pictures->isAtHome(chosen)) {
        const Result<QString> copy =
            copyIntoFolder(chosen.data(PictureList::PathRole).toString(), m_pictures->usualFolder());
        if (!copy)
            return remark(copy.failure().toString());
        choose(*copy);
    }
    FormDialog::accept();
}

void PicturePicker::browse()
{
    const QString path =
        QFileDialog::getOpenFileName(this, windowTitle(), m_folder, tr("Pictures (*.png *.jpg *.jpeg *.xpm *.svg)"));
    if (!path.isEmpty())
        choose(path);
}

void PicturePicker::choose(const QString &path)
{
    m_search->clear();
    m_list->setCurrentIndex(m_filtered->mapFromSource(m_pictures->include(path)));
}

void PicturePicker::takeWholeSheetAsBlock()
{
    const QSize sheet = PictureCache::decode(m_list->currentIndex().data(PictureList::PathRole).toString()).size();
    const int side = m_block->currentData().toInt();
    if (!sheet.isEmpty() && sheet.width() % side == 0 && sheet.height() % side == 0) {
        m_frameWidth->setValue(sheet.width() / side);
        m_frameHeight->setValue(sheet.height() / side);
        m_hasFrameSize = false;
    }
    m_isSheet->setChecked(true);
}

void PicturePicker::showChoice()
{
    const QString path = m_list->currentIndex().data(PictureList::PathRole).toString();
    const QString name = printable(m_list->currentIndex().data(PictureList::NameRole).toString());
    const QImage image = PictureCache::decode(path);
    for (QSpinBox *box : {m_frameWidth, m_frameHeight, m_spacing, m_margin})
        box->setEnabled(m_isSheet->isChecked());
    m_transparent.reset();
    if (m_hasTransparent->isChecked() && !image.isNull())
        m_transparent = image.pixel(0, 0) & RGB_MASK;
    const SheetLayout layout{{m_frameWidth->value(), m_frameHeight->value()}, m_spacing->value(), m_margin->value()};
    m_sheet->display(m_transparent ? PictureCache::withoutColour(image, *m_transparent) : image,
                     m_isSheet->isChecked() ? std::optional(layout) : std::nullopt, m_block->currentData().toInt());

    if (path.isEmpty())
        return refuse(m_pictures->rowCount() > 0 ? QString() : tr("The project's folder has no pictures."));
    if (image.isNull())
        return refuse(tr("“%1” is not a picture that can be read, or is more than %2 pixels wide or high.")
                          .arg(name)
                          .arg(largestPictureSide));
    if (const int side = m_sheet->blockSide();
        side > 0 && std::min(m_sheet->count().width(), m_sheet->count().height()) < side)
        return refuse(tr("The sheet has fewer than %1 × %1 frames of that size.").arg(side));
    refuse(std::nullopt);
    if (m_sheet->blockSide() == 3)
        return remark(tr("Click the top left frame of a patch of 3 × 3, with its edges and corners."));
    if (m_sheet->blockSide() == 4)
        return remark(
            tr("Click the block's top left frame. Its first 3 × 3 are a patch with its edges; a fourth column and "
               "row are for what is one cell wide or high."));
    if (!m_pictures->isAtHome(m_filtered->mapToSource(m_list->currentIndex())))
        return remark(tr("“%1” will be copied into the project, to %2.")
                          .arg(printable(QFileInfo(path).fileName()),
                               printable(QDir::toNativeSeparators(m_pictures->usualFolder()))));
    remark(QString("%1  (%2 × %3)").arg(name, QString::number(image.width()), QString::number(image.height())));
}

} // namespace tw
