#include "editor/dialogs/new_map_dialog.h"

#include "core/catalog.h"
#include "core/game/generate/braided_maze.h"
#include "editor/render/icons.h"
#include "editor/widgets/level_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace tw {

NewMapDialog::NewMapDialog(MapType suggested, QWidget *parent)
    : FormDialog(tr("New Map"), parent), m_types(standardTypes()), m_game(new QComboBox(this))
{
    // A game that only a project file can ask for is offered where one does.
    if (!m_types.contains(suggested))
        m_types.prepend(suggested);
    for (const MapType each : std::as_const(m_types)) {
        const QString name = each.game->name.toString();
        m_game->addItem(standardTypes().contains(each) ? name : tr("%1, as in this project").arg(name));
    }
    m_game->setCurrentIndex(int(m_types.indexOf(suggested)));
    form().addRow(tr("&Game:"), m_game);
    m_width = addSide(tr("&Width:"), suggested.game->usualSize.width());
    m_height = addSide(tr("&Height:"), suggested.game->usualSize.height());

    addLayoutRows();

    connect(m_game, &QComboBox::currentIndexChanged, this, [this] {
        m_width->setValue(type().game->usualSize.width());
        m_height->setValue(type().game->usualSize.height());
        refresh();
    });
    connect(m_generates, &QCheckBox::toggled, this, &NewMapDialog::refresh);
    for (const QSpinBox *number : {m_width, m_height, m_seed})
        connect(number, &QSpinBox::valueChanged, this, &NewMapDialog::refresh);
    // With every row, so that it keeps its size and place from one game to the next.
    resize(sizeHint());
    refresh();
}

void NewMapDialog::addLayoutRows()
{
    constexpr int seeds = 100'000;
    m_generates = new QCheckBox(tr("Start with a generated &layout"), this);
    m_generates->setChecked(true);
    m_seed = new QSpinBox(this);
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setRange(0, seeds - 1);
    m_seed->setValue(QRandomGenerator::global()->bounded(seeds));
    auto *another = new QPushButton(toolIcon("dice"), tr("&Another"), this);
    another->setAutoDefault(false);
    connect(another, &QPushButton::clicked, this, [this] { m_seed->setValue((m_seed->value() + 1) % seeds); });
    m_seedRow = new QWidget(this);
    auto *row = new QHBoxLayout(m_seedRow);
    row->setContentsMargins({});
    row->addWidget(m_seed, 1);
    row->addWidget(another);
    m_seedRow->setFocusProxy(m_seed);
    m_preview = new LevelPreview(this);
    form().addRow(QString(), m_generates);
    form().addRow(tr("&Seed:"), m_seedRow);
    form().addRow(m_preview);
}

std::optional<Seed> NewMapDialog::seed() const
{
    return type().game->generate && m_generates->isChecked() ? std::optional(Seed(m_seed->value())) : std::nullopt;
}

std::optional<Message> NewMapDialog::refusal() const
{
    const auto [least, most] = std::minmax({m_width->value(), m_height->value()});
    if (seed() && (least < smallestGeneratedSide || most > largestGeneratedSide))
        return Message::tr("A generated layout is from %1 to %2 cells a side.")
            .arg(smallestGeneratedSide)
            .arg(largestGeneratedSide);
    return sizeRefusal(mapSize());
}

void NewMapDialog::refresh()
{
    const std::optional<Message> reason = refusal();
    refuse(reason ? std::optional(reason->toString()) : std::nullopt);
    const bool canGenerate = bool(type().game->generate);
    for (QWidget *row : std::initializer_list<QWidget *>{m_generates, m_seedRow})
        form().setRowVisible(row, canGenerate);
    m_seedRow->setEnabled(seed().has_value());
    const bool isSmall = std::max(m_width->value(), m_height->value()) <= largestGeneratedSide;
    m_preview->setMap(isSmall && !reason ? map({}, {}) : Map());
}

Map NewMapDialog::map(const LoadContext &context, const QList<Map> &neighbours) const
{
    const Map made = newMap(type(), mapSize(), context, neighbours, seed());
    return made.withText(type().format->individualised(made.level.text, QRandomGenerator::global()->generate()));
}

MapType NewMapDialog::type() const
{
    return m_types[m_game->currentIndex()];
}

QSize NewMapDialog::mapSize() const
{
    return {m_width->value(), m_height->value()};
}

} // namespace tw
