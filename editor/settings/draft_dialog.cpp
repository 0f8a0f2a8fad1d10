#include "editor/settings/draft_dialog.h"

#include "core/game/game.h"
#include "editor/render/icons.h"
#include "editor/render/pictures.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/monospace_text_edit.h"
#include "editor/widgets/wheel_filter.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace tw {

DraftDialog::DraftDialog(ProjectDraft draft, QString path, LoadContext context, QWidget *parent)
    : FormDialog(tr("Set Up Your Game"), parent), m_draft(std::move(draft)), m_path(std::move(path)),
      m_text(new MonospaceTextEdit(this))
{
    // The user is reviewing them here.
    m_draft.guessed.setFlag(Guessed::Tiles, false);
    new FieldWheelFilter(this);
    nameButtons(tr("Use These Settings"), tr("Not Now"));
    m_text->setAccessibleName(tr("The drafted settings"));
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);

    m_text->setMinimumSize(820, m_draft.hasSource && !m_draft.importsArcade ? 250 : 130);

    if (m_draft.importsArcade && m_draft.type.game->probing) {
        form().addRow(measureOffer());
        form().addRow(headingLabel(tr("Or start from guesses")));
    }
    if (m_draft.hasSource)
        form().addRow(paragraphLabel(
            tr("Tilewright has read your game's code, without running it. With these settings it shows your "
               "art, jumps as your game does, and judges your levels by your rules.")));
    if (QWidget *rows = tileRows(m_draft.type.game->schema, std::move(context))) {
        form().addRow(paragraphLabel(
            tr("What do your own tiles do? You can also choose later, and name them, in Game Settings.")));
        form().addRow(rows);
    }
    form().addRow(m_text);
    remark(tr("This is written to %1.").arg(printable(QDir::toNativeSeparators(m_path))));
    showText();
    fitContents();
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

/// Null if the game has no tiles of its own.
QWidget *DraftDialog::tileRows(const SettingsSchema &schema, LoadContext context)
{
    constexpr int iconSize = 32;
    constexpr int columns = 2;
    context.overrides.projectFile = m_path;
    context.files.overlay(m_path, m_draft.toText());
    const TileTable tiles = mapOf(m_draft.type, {}, {}, context).tiles();

    auto rows = std::make_unique<QWidget>();
    auto *grid = new QGridLayout(rows.get());
    int count = 0;
    for (ProjectDraft::TileEntry &entry : m_draft.tiles) {
        if (entry.behaviour.isEmpty())
            continue;
        auto *picture = new QLabel;
        picture->setPixmap(
            tileIcon(entry.tile, tiles, qRound(iconSize * devicePixelRatioF()), isDark(palette())).pixmap(iconSize));
        const QString label = printable(QString("%1  (%2)").arg(entry.clue.name, toString(entry.tile)).trimmed());
        // With no picture, the icon is the character already.
        QLabel *name = paragraphLabel(entry.clue.name.isEmpty() && entry.clue.image.isEmpty() ? QString() : label);
        auto *choice = new QComboBox;
        choice->setAccessibleName(label);
        if (m_draft.lacksEmpty)
            choice->addItem(tr("An empty cell"), ProjectDraft::emptyCell.toString());
        choice->setMaxVisibleItems(sizeOf(schema.behaviours) + 1);
        for (const Behaviour *behaviour : schema.behaviours) {
            choice->addItem(behaviour->look.sprite.isEmpty() ? QIcon()
                                                             : colourIcon("sprites/" + behaviour->look.sprite),
                            behaviour->name.toString(), behaviour->id);
            choice->setItemData(choice->count() - 1, behaviour->summary.toString(), Qt::ToolTipRole);
        }
        choice->setCurrentIndex(choice->findData(entry.behaviour));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, &entry] {
            entry.behaviour = choice->currentData().toString();
            keepOneEmptyCell(*choice);
            showText();
        });

        const int first = count % columns * 4;
        name->setWordWrap(false);
        grid->addWidget(picture, count / columns, first);
        grid->addWidget(name, count / columns, first + 1);
        grid->addWidget(choice, count++ / columns, first + 2);
        grid->setColumnStretch(first + 3, 1);
    }
    if (count == 0)
        return nullptr;
    auto *scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setFixedHeight(std::min(rows->sizeHint().height() + 4, m_draft.hasSource ? 180 : 300));
    scroll->setWidget(rows.release());
    return scroll;
}

void DraftDialog::keepOneEmptyCell(const QComboBox &chosen)
{
    const auto isEmpty = [](const QComboBox &box) { return box.currentData().toString() == ProjectDraft::emptyCell; };
    for (QComboBox *other : findChildren<QComboBox *>()) {
        if (other != &chosen && isEmpty(*other) && isEmpty(chosen))
            other->setCurrentIndex(
                other->findData(m_draft.type.game->schema.behaviourFor(Behaviour::Role::Unknown)->id));
    }
}

void DraftDialog::showText()
{
    m_text->setPlainText(m_draft.toText().lines().join('\n'));
}

} // namespace tw
