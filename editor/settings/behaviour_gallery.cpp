#include "editor/settings/behaviour_gallery.h"

#include "core/level/grid.h"
#include "core/settings/built_in_art.h"
#include "core/settings/settings_edit.h"
#include "editor/render/icons.h"
#include "editor/render/picture_shape.h"
#include "editor/render/pictures.h"
#include "editor/widgets/tile_group.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>

namespace tw {

namespace {

constexpr int galleryIconSize = 44;

/// Each behaviour, the standard tiles that are more than one of those, the ramps, and our other looks.
QList<TileType> choicesOf(const SettingsSchema &schema)
{
    QList<TileType> choices;
    for (const Behaviour *behaviour : schema.behaviours) {
        TileType &type = choices.emplace_back(TileType::of(U'?', *behaviour));
        type.like = 0;
        if (type.is(Behaviour::Role::Decoration))
            type.look.sprite = "decoration";
    }
    for (const TileType &standard : schema.tiles.rows) {
        const bool isListed = schema.behaviours.contains(standard.behaviour);
        const bool isVariant = standard.look != standard.behaviour->look
            && standard.name.toString() != standard.behaviour->name.toString();
        if (!isListed || isVariant)
            choices.append(standard);
    }
    choices += schema.presets;
    const auto isTurf = [](const TileType &type) {
        return type.behaviour->encloses && type.look.joins == Joins::Above;
    };
    const auto turf = std::ranges::find_if(schema.tiles.rows, isTurf);
    for (const BuiltInLook &each : builtInLooks()) {
        if (each.look.sprite == u"decoration" || (each.isGround() && turf == schema.tiles.rows.end()))
            continue;
        TileType &type = choices.emplace_back(
            each.isGround() ? *turf : TileType::of(U'?', *schema.behaviourFor(Behaviour::Role::Decoration)));
        type.like = each.isGround() ? turf->tile : 0;
        type.name = each.name;
        type.look = each.look;
    }
    std::ranges::stable_sort(choices, {}, [](const TileType &type) { return groupOf(&type); });
    return choices;
}

std::pair<QString, YamlValue> behaviourField(const TileType &type)
{
    if (type.like != 0)
        return {"like", YamlValue::text(toString(type.like))};
    return {"is", YamlValue::text(type.behaviour->id)};
}

/// A ramp's own, or else that of the art, unless the usual box is as good. A copy of a standard tile is as that is.
std::optional<Shape> shapeOfNew(const TileType &type)
{
    using enum Behaviour::Role;
    if (type.hasOwnShape)
        return type.shape;
    if (type.like != 0 || type.shape.bounds() == Box() || type.is(Start) || type.is(Decoration) || type.is(Unknown))
        return std::nullopt;
    const std::optional<Shape> fitted = shapeOfPicture(type);
    const auto isNearFitted = [&](Point corner) {
        constexpr Length near = px(3);
        return std::ranges::any_of(fitted->corners(), [&](Point own) {
            return std::abs(own.x - corner.x) + std::abs(own.y - corner.y) <= near;
        });
    };
    return fitted && !std::ranges::all_of(type.shape.corners(), isNearFitted) ? fitted : std::nullopt;
}

YamlValue entryFor(const TileType &type)
{
    std::vector<std::pair<QString, YamlValue>> fields{{QString("name"), YamlValue::text(type.name.toString())},
                                                      behaviourField(type)};
    if (builtInLook(type.look.sprite))
        fields.emplace_back("sprite", YamlValue::text(type.look.sprite));
    if (const std::optional<Shape> shape = shapeOfNew(type))
        fields.push_back(shapeField(*shape));
    return inFlow(YamlValue::mapping(fields));
}

} // namespace

BehaviourGallery::BehaviourGallery(const SettingsSchema &schema, TileTable tiles, Alphabet alphabet,
                                   std::optional<Tile> tile, QWidget *parent)
    : FormDialog(tile ? tr("What Does %1 Do?").arg(describeCharacter(*tile).toString()) : tr("Add a Tile"), parent),
      m_tiles(std::move(tiles)), m_alphabet(alphabet), m_choices(choicesOf(schema)), m_list(new QListWidget(this)),
      m_character(new QLineEdit(this))
{
    m_list->setAccessibleName(tr("Behaviours"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setIconSize({galleryIconSize, galleryIconSize});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    listChoices();
    m_character->setMaximumWidth(60);
    m_character->setText(tile ? toString(*tile) : QString());
    m_character->setReadOnly(tile.has_value());
    form().addRow(m_list);
    form().addRow(alphabet == Alphabet::Numbers ? tr("&Number in the map:") : tr("&Character in the map:"),
                  m_character);

    connect(m_list, &QListWidget::itemSelectionChanged, this, &BehaviourGallery::suggestCharacter);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &BehaviourGallery::acceptIfValid);
    connect(m_character, &QLineEdit::textChanged, this, &BehaviourGallery::check);
    check();
}

void BehaviourGallery::listChoices()
{
    constexpr int columns = 11;
    const QSize card(88, galleryIconSize + 2 * fontMetrics().height() + 8);
    std::optional<TileGroup> group;
    for (int index = 0; const TileType &type : std::as_const(m_choices)) {
        if (std::exchange(group, groupOf(&type)) != groupOf(&type)) {
            auto *heading = new QListWidgetItem(nameOf(*group), m_list);
            heading->setFlags(Qt::NoItemFlags);
            heading->setForeground(palette().brush(QPalette::Active, QPalette::Text));
            heading->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
            heading->setSizeHint({columns * card.width(), fontMetrics().height() + 6});
        }
        const TileTable alone{{type}, m_tiles.background(false), m_tiles.background(true)};
        const QIcon icon = tileIcon(type.tile, alone, qRound(galleryIconSize * devicePixelRatioF()), isDark(palette()));
        auto *item = new QListWidgetItem(icon, type.name.toString(), m_list);
        item->setSizeHint(card);
        item->setData(Qt::UserRole, index++);
    }
    m_list->setMinimumSize(columns * card.width() + 28, std::min(screen()->availableSize().height() - 220, 690));
}

Tile BehaviourGallery::tile() const
{
    return tileNamed(m_character->text(), m_alphabet).value_or(0);
}

const TileType &BehaviourGallery::chosen() const
{
    return m_choices[m_list->selectedItems().first()->data(Qt::UserRole).toInt()];
}

std::pair<QString, YamlValue> BehaviourGallery::choice() const
{
    return behaviourField(chosen());
}

std::optional<YamlValue> BehaviourGallery::sprite() const
{
    const QString &sprite = chosen().look.sprite;
    return builtInLook(sprite) ? std::optional(YamlValue::text(sprite)) : std::nullopt;
}

std::optional<Shape> BehaviourGallery::presetShape() const
{
    return chosen().hasOwnShape ? std::optional(chosen().shape) : std::nullopt;
}

QList<std::pair<Tile, YamlValue>> BehaviourGallery::entries() const
{
    QList<std::pair<Tile, YamlValue>> entries{{tile(), entryFor(chosen())}};
    if (const std::optional<TileType> image = missingMirrorImage())
        entries.append({image->tile, entryFor(*image)});
    return entries;
}

/// With a free character. A tile that is in the maps already is the user's game's, which may have no such image.
std::optional<TileType> BehaviourGallery::missingMirrorImage() const
{
    if (!chosen().hasOwnShape || m_character->isReadOnly())
        return std::nullopt;
    const TileTable choices{m_choices};
    TileType image = *choices.find(choices.mirrored(chosen().tile, Qt::Horizontal));
    const std::optional<Tile> character = freeCharacterFor(image, tile());
    if (!character || std::ranges::count(m_tiles.rows, image.shape, &TileType::shape) > 0)
        return std::nullopt;
    image.tile = *character;
    return image;
}

std::optional<Tile> BehaviourGallery::freeCharacterFor(const TileType &type, Tile taken) const
{
    for (Tile tile = numberTile(1); m_alphabet == Alphabet::Numbers; ++tile) {
        if (tile != taken && !m_tiles.find(tile))
            return tile;
    }
    const QString name = type.name.toString();
    const QString own = type.hasOwnShape ? toString(type.tile) : QString();
    const Row candidates =
        rowFromString(own + name.left(1).toUpper() + name.toLower().remove(' ') + "ABCDFGHIJKLMNPQRTUWYZ123456789");
    const auto free = std::ranges::find_if(
        candidates, [&](Tile tile) { return tile < 0x80 && tile != taken && !m_tiles.find(tile); });
    return free == candidates.end() ? std::nullopt : std::optional(*free);
}

void BehaviourGallery::suggestCharacter()
{
    if (!m_character->isReadOnly() && !m_character->isModified() && !m_list->selectedItems().isEmpty()) {
        const std::optional<Tile> character = freeCharacterFor(chosen());
        m_character->setText(character ? toString(*character) : QString());
    }
    check();
}

void BehaviourGallery::check()
{
    if (m_list->selectedItems().isEmpty())
        return refuse(tr("Choose what the tile does. You can give it a name and a picture next."));
    if (tile() == 0 && m_alphabet == Alphabet::Numbers)
        return refuse(tr("Type the number that stands for it in your maps."));
    if (tile() == 0)
        return refuse(tr("Type the one character that stands for it in your maps."));
    if (!m_character->isReadOnly() && m_tiles.find(tile()))
        return refuse(tr("%1 is already “%2”. Choose another character.")
                          .arg(describeCharacter(tile()).toString(), printable(m_tiles.nameOf(tile()).toString())));
    refuse(std::nullopt);
    if (const std::optional<TileType> image = missingMirrorImage())
        return remark(tr("Ground that the player and slimes walk up. Its mirror image is added too, as %1.")
                          .arg(describeCharacter(image->tile).toString()));
    if (chosen().hasOwnShape)
        return remark(tr("Ground that the player and slimes walk up."));
    remark(chosen().like != 0 ? tr("Behaves as the standard “%1”.").arg(toString(chosen().like))
                              : behaviour().summary.toString());
}

} // namespace tw
