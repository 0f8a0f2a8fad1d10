#include "editor/settings/picture_picker.h"

#include "core/files/copying.h"
#include "core/settings/picture_reader.h"
#include "editor/render/picture_cache.h"
#include "editor/render/sprites.h"
#include "editor/settings/picture_list.h"
#include "editor/settings/settings_document.h"
#include "editor/settings/sheet_view.h"

#include <QCheckBox>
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

QSpinBox *frameSide(const QString &name, int value)
{
    auto *box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(1, largestPictureSide);
    box->setValue(value > 0 ? value : 16);
    return box;
}

} // namespace

PicturePicker::PicturePicker(const SettingsDocument &document, const Picture &current, QWidget *parent)
    : FormDialog(tr("Choose a Picture"), parent), m_folder(QFileInfo(document.path()).path()),
      m_pictures(new PictureList(m_folder, document.arcadeFolders(), this)),
      m_filtered(new QSortFilterProxyModel(this)), m_search(new QLineEdit(this)), m_list(new QListView(this)),
      m_sheet(new SheetView(this)), m_isSheet(new QCheckBox(tr("A &sheet, with frames of"), this)),
      m_frameWidth(frameSide(tr("Frame width"), current.frame.width())),
      m_frameHeight(frameSide(tr("Frame height"), current.frame.height()))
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
    m_isSheet->setChecked(!current.frame.isNull());
    auto *other = new QPushButton(tr("&Another File…"), this);
    other->setAutoDefault(false);

    auto *frames = new QHBoxLayout;
    for (QWidget *widget : std::initializer_list<QWidget *>{m_isSheet, m_frameWidth, new QLabel("×"), m_frameHeight})
        frames->addWidget(widget);
    auto *grid = new QGridLayout;
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(other, 0, 1);
    grid->addLayout(frames, 0, 2);
    grid->addWidget(m_list, 1, 0, 1, 2);
    grid->addWidget(m_sheet, 1, 2);
    form().addRow(grid);

    const auto refresh = [this] { showChoice(m_sheet->frame().topLeft()); };
    connect(m_search, &QLineEdit::textChanged, m_filtered, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, refresh);
    connect(m_list, &QListView::doubleClicked, this, &PicturePicker::acceptIfValid);
    connect(m_isSheet, &QCheckBox::toggled, this, refresh);
    connect(m_frameWidth, &QSpinBox::valueChanged, this, refresh);
    connect(m_frameHeight, &QSpinBox::valueChanged, this, refresh);
    connect(other, &QPushButton::clicked, this, &PicturePicker::browse);
    connect(&PictureCache::instance(), &PictureCache::loaded, m_list->viewport(), qOverload<>(&QWidget::update));
    if (current)
        choose(current.path);
    showChoice(current.frame.topLeft());
    m_search->setFocus();
}

YamlValue PicturePicker::value() const
{
    YamlValue name = YamlValue::text(m_list->currentIndex().data(PictureList::NameRole).toString());
    const QRect frame = m_sheet->frame();
    if (frame.isEmpty())
        return name;
    return inFlow(YamlValue::mapping({{"file", name},
                                      {"size", numberList({frame.width(), frame.height()})},
                                      {"at", numberList({frame.x() / frame.width(), frame.y() / frame.height()})}}));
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

void PicturePicker::showChoice(QPoint frameCorner)
{
    const QString path = m_list->currentIndex().data(PictureList::PathRole).toString();
    const QString name = printable(m_list->currentIndex().data(PictureList::NameRole).toString());
    const QImage image = PictureCache::decode(path);
    m_frameWidth->setEnabled(m_isSheet->isChecked());
    m_frameHeight->setEnabled(m_isSheet->isChecked());
    m_sheet->display(image,
                     m_isSheet->isChecked() && !image.isNull()
                         ? QRect(frameCorner, QSize(m_frameWidth->value(), m_frameHeight->value()))
                         : QRect());

    if (path.isEmpty())
        return refuse(m_pictures->rowCount() > 0 ? QString() : tr("The project's folder has no pictures."));
    if (image.isNull())
        return refuse(tr("“%1” is not a picture that can be read, or is more than %2 pixels wide or high.")
                          .arg(name)
                          .arg(largestPictureSide));
    refuse(std::nullopt);
    if (!m_pictures->isAtHome(m_filtered->mapToSource(m_list->currentIndex())))
        return remark(tr("“%1” will be copied into the project, to %2.")
                          .arg(printable(QFileInfo(path).fileName()),
                               printable(QDir::toNativeSeparators(m_pictures->usualFolder()))));
    remark(QString("%1  (%2 × %3)").arg(name, QString::number(image.width()), QString::number(image.height())));
}

} // namespace tw
