#include "editor/settings/tile_form.h"

#include "core/level/grid.h"
#include "core/settings/tile_reader.h"
#include "editor/render/icons.h"
#include "editor/render/picture_shape.h"
#include "editor/settings/behaviour_gallery.h"
#include "editor/settings/parameter_form.h"
#include "editor/settings/picture_picker.h"
#include "editor/settings/settings_document.h"
#include "editor/settings/shape_editor.h"
#include "editor/widgets/decimal_spin_box.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>
#include <QToolTip>

namespace tw {

namespace {

QWidget *sideBySide(std::initializer_list<QWidget *> widgets)
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget *widget : widgets)
        layout->addWidget(widget);
    row->setFocusProxy(*widgets.begin());
    return row;
}

std::optional<YamlValue> valueIf(bool isWanted, const YamlValue &value)
{
    return isWanted ? std::optional(value) : std::nullopt;
}

} // namespace

TileForm::TileForm(SettingsDocument &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_form(new QFormLayout), m_name(new QLineEdit),
      m_behaviour(new QPushButton), m_summary(new QLabel), m_parameters(new ParameterForm), m_scale(new DecimalSpinBox),
      m_needsBelow(new QLineEdit), m_least(new QSpinBox), m_most(new QSpinBox), m_shape(new ShapeEditor),
      m_fitShape(new QPushButton(tr("&Fit to the Picture"))), m_resetShape(new QPushButton(tr("&Reset")))
{
    m_behaviour->setAutoDefault(false);
    m_summary->setWordWrap(true);
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    m_scale->setRange(0, pictureScale.most / 100.0);
    m_scale->setSingleStep(0.25);
    m_scale->setSpecialValueText(tr("Fit the cell"));
    m_scale->setKeyboardTracking(false);
    m_needsBelow->setPlaceholderText(tr("Anything. Or type characters, such as =-"));

    m_form->addRow(tr("&Name"), m_name);
    m_form->addRow(tr("&Behaviour"), m_behaviour);
    m_form->addRow(QString(), m_summary);
    m_form->addRow(QString(), m_parameters);
    m_form->addRow(tr("&Picture"), pictureField("image", &TileLook::picture, tr("Picture")));
    m_activePicture = pictureField("image-active", &TileLook::activePicture, tr("Picture when active"));
    m_form->addRow(tr("When a&ctive"), m_activePicture);
    m_form->addRow(tr("&Scale"), m_scale);
    m_form->addRow(tr("Stands &on"), m_needsBelow);
    m_form->addRow(tr("In each &map"), countField());

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_form, 1);
    QWidget *shape = shapePanel();
    layout->addWidget(shape, 0, Qt::AlignTop);

    // Seen from above, a tile fills its cell and stands on nothing.
    if (document.sample().game->perspective == Perspective::TopDown) {
        shape->hide();
        m_form->setRowVisible(m_needsBelow, false);
    }
    connectFields();
}

QWidget *TileForm::pictureField(const QString &key, Picture TileLook::*picture, const QString &name)
{
    auto *choose = new QPushButton;
    choose->setAutoDefault(false);
    choose->setObjectName(key);
    choose->setAccessibleName(name);
    auto *clear = new QToolButton;
    clear->setIcon(toolIcon("remove"));
    clear->setToolTip(tr("Use the usual picture"));
    clear->setAccessibleName(clear->toolTip());
    m_pictureButtons.append({choose, picture});

    connect(choose, &QPushButton::clicked, this, [=, this] {
        PicturePicker picker(QFileInfo(m_document.path()).path(), m_document.arcadeFolders(), m_type.look.*picture,
                             this);
        picker.offer(picture == &TileLook::picture ? PicturePicker::Parts::FramesAndBlocks
                                                   : PicturePicker::Parts::Frames);
        if (picker.exec() == QDialog::Accepted)
            setLook({{key, imageValue(picker.picture())}}, name);
    });
    connect(clear, &QToolButton::clicked, this, [=, this] { setLook({{key, std::nullopt}}, name); });
    return sideBySide({choose, clear});
}

QWidget *TileForm::countField()
{
    constexpr int mostCounted = 100'000;
    m_least->setRange(0, mostCounted);
    m_least->setPrefix(tr("at least "));
    m_least->setAccessibleName(tr("Least number in a map"));
    m_most->setRange(-1, mostCounted);
    m_most->setPrefix(tr("at most "));
    m_most->setSpecialValueText(tr("no limit"));
    m_most->setAccessibleName(tr("Greatest number in a map"));
    for (QSpinBox *box : {m_least, m_most}) {
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            std::vector<std::pair<QString, YamlValue>> limits;
            if (m_least->value() > 0)
                limits.emplace_back("min", YamlValue::number(m_least->value()));
            if (m_most->value() >= 0)
                limits.emplace_back("max", YamlValue::number(std::max(m_least->value(), m_most->value())));
            set({{"count", valueIf(!limits.empty(), inFlow(YamlValue::mapping(limits)))}}, tr("Count"));
        });
    }
    return sideBySide({m_least, m_most});
}

QWidget *TileForm::shapePanel()
{
    m_fitShape->setAutoDefault(false);
    m_fitShape->setToolTip(tr("Outline what shows of the picture, as Arcade does"));
    m_resetShape->setAutoDefault(false);
    m_resetShape->setToolTip(tr("Use the usual shape"));
    connect(m_shape, &ShapeEditor::edited, this, [this](const Shape &shape) { setShape(shape, tr("Shape")); });
    connect(m_resetShape, &QPushButton::clicked, this, [this] { setShape(std::nullopt, tr("Usual Shape")); });
    connect(m_fitShape, &QPushButton::clicked, this, [this] {
        if (const std::optional<Shape> fitted = shapeOfPicture(m_type))
            setShape(fitted, tr("Fitted Shape"));
        else
            QToolTip::showText(m_fitShape->mapToGlobal(QPoint()),
                               tr("Too little of the picture shows for a shape to be fitted to it."), m_fitShape);
    });

    auto *panel = new QWidget;
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->addWidget(m_shape, 0, Qt::AlignHCenter);
    layout->addWidget(sideBySide({m_fitShape, m_resetShape}));
    return panel;
}

void TileForm::connectFields()
{
    connect(m_name, &QLineEdit::editingFinished, this, &TileForm::rename);
    connect(m_behaviour, &QPushButton::clicked, this, &TileForm::chooseBehaviour);
    connect(m_parameters, &ParameterForm::edited, this,
            [this](const Parameter &parameter, const ParameterValue &value) {
                const bool isSet = !parameter.toString(value).isEmpty();
                set({{parameter.key, valueIf(isSet, parameterValue(parameter, value))}}, parameter.label.toString());
            });
    connect(m_scale, &QDoubleSpinBox::valueChanged, this, [this](double scale) {
        setLook({{"scale", valueIf(scale > 0, YamlValue::literal(QString::number(scale)))}}, tr("Scale"));
    });
    connect(m_needsBelow, &QLineEdit::editingFinished, this, [this] {
        const Alphabet alphabet = m_document.settings().alphabet();
        Row tiles = tilesNamed(m_needsBelow->text(), alphabet).value_or(m_type.needsBelow);
        tiles.removeAll(emptyTile);
        if (m_needsBelow->isModified())
            set({{"needs-below", valueIf(tiles != m_type.behaviour->needsBelow, YamlValue::text(toString(tiles)))}},
                tr("Stands On"));
    });
}

void TileForm::display(Tile tile)
{
    const Settings &settings = m_document.settings();
    m_type = *settings.tiles.find(tile);
    const TileType *standard = m_document.schema().tiles.find(m_type.like);
    const Behaviour &behaviour = *m_type.behaviour;

    m_name->setText(m_type.name.toString());
    m_behaviour->setText(asLabel((standard ? standard->name : behaviour.name).toString()) + "…");
    m_summary->setText(behaviour.summary.toString());
    m_form->setRowVisible(m_summary, !behaviour.summary.isEmpty());
    m_parameters->display(behaviour.parameters, m_type.values, settings);
    m_form->setRowVisible(m_parameters, !behaviour.parameters.isEmpty());
    for (const auto &[button, member] : std::as_const(m_pictureButtons)) {
        const Picture &picture = m_type.look.*member;
        button->setText(
            picture ? fontMetrics().elidedText(asLabel(QFileInfo(picture.path).fileName()), Qt::ElideMiddle, 190)
                    : tr("Choose…"));
    }
    m_form->setRowVisible(m_activePicture, !m_type.look.activeSprite.isEmpty());
    m_form->setRowVisible(m_scale, bool(m_type.look.picture));
    m_needsBelow->setText(toString(m_type.needsBelow));
    m_shape->display(m_type, settings.tiles);
    // Without a picture, a wall that has a shape is drawn to fit it.
    m_fitShape->setEnabled(m_type.look.picture || (!m_type.look.sprite.isEmpty() && !m_type.look.isCutToShape));
    m_resetShape->setEnabled(m_type.hasOwnShape);

    const std::array blockers{QSignalBlocker(m_scale), QSignalBlocker(m_least), QSignalBlocker(m_most)};
    m_scale->setValue(m_type.look.scale / 100.0);
    m_least->setValue(m_type.count.mayBeAbsent ? 0 : m_type.count.least);
    m_most->setValue(m_type.count.most == TileCount().most ? -1 : m_type.count.most);
}

void TileForm::set(const Fields &fields, const QString &name)
{
    const YamlPath entry{"tiles", toString(m_type.tile)};
    const bool hasEntry = m_document.entryOf(m_type.tile).isMapping();
    std::vector<std::pair<QString, YamlValue>> added;
    QList<YamlChange> changes;
    for (const auto &[key, value] : fields) {
        if (hasEntry)
            changes.append(
                {value ? YamlChange::Kind::Set : YamlChange::Kind::Remove, entry / key, value.value_or(YamlValue())});
        else if (value)
            added.emplace_back(key, *value);
    }
    if (!added.empty())
        changes.append({YamlChange::Kind::Set, entry, inFlow(YamlValue::mapping(added))});
    m_document.apply(changes, tr("%1 of %2").arg(name, describeCharacter(m_type.tile).toString()));
}

void TileForm::setLook(const Fields &fields, const QString &name)
{
    const bool wasFitted = m_type.hasOwnShape && shapeOfPicture(m_type) == m_type.shape;
    set(fields, name);
    if (const std::optional<Shape> fitted = wasFitted ? shapeOfPicture(m_type) : std::nullopt)
        setShape(fitted, name);
}

void TileForm::setShape(const std::optional<Shape> &shape, const QString &name)
{
    Fields fields{{"box", std::nullopt}, {"shape", std::nullopt}};
    if (shape) {
        const auto [key, value] = shapeField(*shape);
        fields = {{key, value}, {key == u"box" ? "shape" : "box", std::nullopt}};
    }
    set(fields, name);
}

void TileForm::rename()
{
    if (!m_name->isModified())
        return;
    const QString name = m_name->text().trimmed();
    set({{"name", valueIf(!name.isEmpty(), YamlValue::text(name))}}, tr("Name"));
}

void TileForm::chooseBehaviour()
{
    BehaviourGallery gallery(m_document.schema(), m_document.settings().tiles, m_document.settings().alphabet(),
                             m_type.tile, this);
    if (gallery.exec() != QDialog::Accepted)
        return;
    const auto [key, value] = gallery.choice();
    Fields fields{{key, value}, {key == u"is" ? "like" : "is", std::nullopt}, {"sprite", gallery.sprite()}};
    if (const std::optional<Shape> shape = gallery.presetShape())
        fields.insert(fields.end(), {shapeField(*shape), {"box", std::nullopt}});
    for (const Parameter *old : m_type.behaviour->parameters) {
        if (std::ranges::count(gallery.behaviour().parameters, old->key, &Parameter::key) == 0)
            fields.emplace_back(old->key, std::nullopt);
    }
    set(fields, tr("Behaviour"));
}

} // namespace tw
