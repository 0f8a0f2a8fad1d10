#include "editor/dialogs/new_map_dialog.h"

#include "core/catalog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QRandomGenerator>
#include <QSpinBox>

namespace tw {

NewMapDialog::NewMapDialog(const Game &suggested, QWidget *parent)
    : FormDialog(tr("New Map"), parent), m_games(games()), m_game(new QComboBox(this))
{
    // A game that only a project file can ask for is offered where one does.
    if (!m_games.contains(&suggested))
        m_games.prepend(&suggested);
    for (const Game *each : std::as_const(m_games)) {
        const QString name = each->name.toString();
        m_game->addItem(games().contains(each) ? name : tr("%1, as in this project").arg(name));
    }
    m_game->setCurrentIndex(int(m_games.indexOf(&suggested)));
    form().addRow(tr("&Game:"), m_game);
    m_width = addSide(tr("&Width:"), suggested.usualSize.width());
    m_height = addSide(tr("&Height:"), suggested.usualSize.height());

    connect(m_game, &QComboBox::currentIndexChanged, this, [this] {
        m_width->setValue(game().usualSize.width());
        m_height->setValue(game().usualSize.height());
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
    const Map made = newMap(game(), mapSize(), context, neighbours);
    return made.withText(game().format.individualised(made.level.text, QRandomGenerator::global()->generate()));
}

const Game &NewMapDialog::game() const
{
    return *m_games[m_game->currentIndex()];
}

QSize NewMapDialog::mapSize() const
{
    return {m_width->value(), m_height->value()};
}

} // namespace tw
