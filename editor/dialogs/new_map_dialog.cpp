#include "editor/dialogs/new_map_dialog.h"

#include "core/catalog.h"

#include <QComboBox>
#include <QFormLayout>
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

    connect(m_game, &QComboBox::currentIndexChanged, this, [this] {
        m_width->setValue(type().game->usualSize.width());
        m_height->setValue(type().game->usualSize.height());
    });
    for (const QSpinBox *side : {m_width, m_height}) {
        connect(side, &QSpinBox::valueChanged, this, [this] {
            const std::optional<Message> refusal = sizeRefusal(mapSize());
            refuse(refusal ? std::optional(refusal->toString()) : std::nullopt);
        });
    }
}

Map NewMapDialog::map(const LoadContext &context, const QList<Map> &neighbours) const
{
    const Map made = newMap(type(), mapSize(), context, neighbours);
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
