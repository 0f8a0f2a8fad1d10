#include "editor/settings/draft_dialog.h"

#include "core/catalog.h"
#include "core/game/game.h"
#include "core/settings/arcade.h"
#include "editor/render/icons.h"
#include "editor/render/picture_cache.h"
#include "editor/settings/draft_tiles.h"
#include "editor/settings/picture_picker.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/level_preview.h"
#include "editor/widgets/monospace_text_edit.h"
#include "editor/widgets/wheel_filter.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace tw {

DraftDialog::DraftDialog(const ProjectDraft &draft, QString path, LoadContext context, QWidget *parent)
    : FormDialog(tr("Set Up Your Game"), parent), m_draft(draft), m_path(std::move(path)),
      m_context(std::move(context)), m_tiles(new DraftTiles(m_draft)), m_levels(new QComboBox),
      m_preview(new LevelPreview), m_text(new MonospaceTextEdit(this))
{
    new FieldWheelFilter(this);
    nameButtons(tr("Use These Settings"), tr("Not Now"));
    const bool isOwnGrid = draft.type.format->isOwnGrid();
    if (draft.importsArcade && draft.type.game->probing && !isOwnGrid) {
        form().addRow(measureOffer());
        form().addRow(headingLabel(tr("Or start from guesses")));
    }
    const Message found =
        Message::tr("Tilewright has found %n level(s), and has run none of your code.", nullptr, sizeOf(draft.levels));
    form().addRow(paragraphLabel(
        found.then(Message::tr("Check what each tile does. You can change it later, in Game Settings.")).toString()));
    if (isOwnGrid)
        form().addRow(tr("&How the game moves:"), gameChoice());
    form().addRow(tilesBesideLevel());
    remark(tr("This is written to %1.").arg(printable(QDir::toNativeSeparators(m_path))));

    for (const QString &level : draft.levels)
        m_levels->addItem(printable(QFileInfo(m_path).dir().relativeFilePath(level)), level);
    connect(m_levels, &QComboBox::currentIndexChanged, this, &DraftDialog::refresh);
    connect(m_tiles, &DraftTiles::behavioursChanged, this, &DraftDialog::refresh);
    connect(m_tiles, &DraftTiles::tilesPointedAt, m_preview, &LevelPreview::light);
    connect(m_preview, &LevelPreview::tileClicked, m_tiles, &DraftTiles::select);
    connect(&PictureCache::instance(), &PictureCache::loaded, this, &DraftDialog::refresh);
    setDraft(draft);
    fitContents();
}

void DraftDialog::setDraft(const ProjectDraft &draft)
{
    const ProjectDraft before = std::exchange(m_draft, draft);
    m_draft.keepChoicesOf(before);
    // The user is reviewing them here.
    m_draft.guessed.setFlag(Guessed::Tiles, false);
    m_tiles->rebuild();
    refresh();
}

QWidget *DraftDialog::measureOffer()
{
    auto *button = new QPushButton(toolIcon("measure"), tr("&Measure My Game"));
    button->setDefault(true);
    connect(button, &QPushButton::clicked, this, [this] { done(measureInstead); });

    auto *offer = new QFrame;
    offer->setFrameShape(QFrame::StyledPanel);
    offer->setFocusPolicy(Qt::TabFocus);
    offer->setFocusProxy(button);
    auto *layout = new QGridLayout(offer);
    layout->addWidget(headingLabel(tr("Let your game show how it works")), 0, 0);
    layout->addWidget(
        paragraphLabel(tr("Tilewright runs it unseen for a few seconds, and finds its jump, its shapes, its "
                          "pictures and what each tile does. You see the results before anything is written.")),
        1, 0);
    layout->addWidget(button, 0, 1, 2, 1);
    layout->setColumnStretch(0, 1);
    return offer;
}

QComboBox *DraftDialog::gameChoice()
{
    auto *choice = new QComboBox;
    choice->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (const Game *game : nameableGames())
        choice->addItem(game->movement.toString());
    choice->setCurrentIndex(int(nameableGames().indexOf(m_draft.type.game)));
    connect(choice, &QComboBox::currentIndexChanged, this,
            [this](int index) { emit gameChosen(nameableGames()[index]); });
    return choice;
}

QLayout *DraftDialog::tilesBesideLevel()
{
    auto *picture = new QPushButton(toolIcon("picture"), tr("&Picture…"));
    picture->setAutoDefault(false);
    picture->setEnabled(false);
    connect(picture, &QPushButton::clicked, this, &DraftDialog::choosePicture);
    connect(m_tiles, &DraftTiles::itemSelectionChanged, picture,
            [=, this] { picture->setEnabled(!m_tiles->selectedTiles().isEmpty()); });

    m_levels->setAccessibleName(tr("The level that is shown"));
    m_levels->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto *level = new QWidget;
    auto *levelLayout = new QVBoxLayout(level);
    levelLayout->addWidget(m_levels);
    levelLayout->addWidget(m_preview);
    m_text->setAccessibleName(tr("The drafted settings"));
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    auto *views = new QTabWidget;
    views->addTab(level, tr("&Level"));
    views->addTab(m_text, tr("Project &File"));
    views->setMinimumSize(560, m_draft.importsArcade ? 380 : 440);

    auto *layout = new QGridLayout;
    layout->addWidget(m_tiles, 0, 0, 1, 2);
    layout->addWidget(quietLabel(tr("Select several tiles to give them one behaviour, or one sheet.")), 1, 0);
    layout->addWidget(picture, 1, 1);
    layout->addWidget(views, 0, 2, 2, 1);
    layout->setColumnStretch(2, 1);
    layout->setRowStretch(0, 1);
    return layout;
}

void DraftDialog::choosePicture()
{
    const QString folder = QFileInfo(m_path).path();
    const QList<Tile> tiles = m_tiles->selectedTiles();
    PicturePicker picker(folder, arcadeResourceFolders({}, folder, m_context.overrides.arcadeFolder), {}, this);
    picker.setTiles(tiles);
    if (picker.exec() != Accepted)
        return;
    for (ProjectDraft::TileEntry &entry : m_draft.tiles) {
        if (const PictureName picture = tiles.contains(entry.tile) ? picker.pictureOf(entry.tile) : PictureName();
            !picture.isEmpty())
            entry.picture = picture;
    }
    refresh();
}

void DraftDialog::refresh()
{
    const Text text = m_draft.toText();
    LoadContext context = m_context;
    context.overrides.projectFile = m_path;
    context.files.overlay(m_path, text);
    const Result<Map> level = openMap(m_levels->currentData().toString(), context);
    const Map map = level && level->game == m_draft.type.game ? *level : mapOf(m_draft.type, {}, {}, context);
    m_preview->setMap(map);
    m_tiles->showTiles(map.tiles());
    m_text->setPlainText(text.lines().join('\n'));
}

} // namespace tw
