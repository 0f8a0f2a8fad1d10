#include "editor/dialogs/replace_dialog.h"

#include "core/files/paths.h"
#include "core/game/common_checks.h"
#include "core/level/shapes.h"
#include "editor/render/icons.h"
#include "editor/render/pictures.h"
#include "editor/widgets/metrics.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QRadioButton>

namespace tw {

ReplaceDialog::ReplaceDialog(Map map, QRegion selection, std::optional<Tile> first, QWidget *parent)
    : FormDialog(tr("Replace Tile"), parent), m_map(std::move(map)), m_selection(std::move(selection)),
      m_from(addTiles(tr("&Replace:"), first.value_or(m_map.tiles().rows.value(0).tile))),
      m_to(addTiles(tr("&With:"), emptyTile)), m_scope(new QButtonGroup(this))
{
    const auto addScope = [this](Scope scope, const QString &text, bool isPossible) {
        auto *button = new QRadioButton(text);
        button->setEnabled(isPossible);
        m_scope->addButton(button, int(scope));
        button->setChecked(isPossible && m_scope->checkedId() < 0);
        form().addRow(scope == Scope::Selection ? tr("In:") : QString(), button);
    };
    addScope(Scope::Selection, tr("The &selection"), !m_selection.isEmpty());
    addScope(Scope::Level, tr("This &level"), true);
    addScope(Scope::Project, tr("The whole &project"), isOnDisk(m_map.path));
    nameButtons(tr("Replace"), tr("Cancel"));
    for (const QComboBox *box : {m_from, m_to})
        connect(box, &QComboBox::currentIndexChanged, this, &ReplaceDialog::check);
    connect(m_scope, &QButtonGroup::idToggled, this, &ReplaceDialog::check);
    check();
}

QComboBox *ReplaceDialog::addTiles(const QString &label, Tile chosen)
{
    constexpr qsizetype mostTiles = 300;
    const TileTable &table = m_map.tiles();
    QList<Tile> tiles{emptyTile};
    for (const TileType &type : table.rows)
        tiles.append(type.tile);
    for (const Tile tile : countTiles(m_map.grid()).keys()) {
        if (!table.find(tile) && tiles.size() < mostTiles)
            tiles.append(tile);
    }
    auto *box = new QComboBox(this);
    box->setIconSize({metrics::toolIcon, metrics::toolIcon});
    for (const Tile tile : std::as_const(tiles))
        box->addItem(tileIcon(tile, table, 2 * metrics::toolIcon, isDark(palette())),
                     printable(table.nameOf(tile).toString() + "   " + toString(tile)), uint(tile));
    box->setCurrentIndex(int(std::max<qsizetype>(tiles.indexOf(chosen), 0)));
    form().addRow(label, box);
    return box;
}

Tile ReplaceDialog::from() const
{
    return Tile(m_from->currentData().toUInt());
}

Tile ReplaceDialog::to() const
{
    return Tile(m_to->currentData().toUInt());
}

ReplaceDialog::Scope ReplaceDialog::scope() const
{
    return Scope(m_scope->checkedId());
}

Edit ReplaceDialog::edit() const
{
    Edit edit;
    for (const QRect &area : scope() == Scope::Selection ? m_selection : QRegion(m_map.grid().bounds()))
        edit.spans += replacementOf(m_map.grid(), from(), to(), area).spans;
    return edit;
}

void ReplaceDialog::check()
{
    int cells = 0;
    for (const Span &span : edit().spans)
        cells += span.length;
    if (from() == to())
        return refuse(tr("Choose two different tiles."));
    if (cells == 0 && scope() != Scope::Project)
        return refuse(tr("There is no such tile there."));
    refuse(std::nullopt);
    remark(scope() == Scope::Project
               ? tr("Every level is saved and changed, apart from tests and excluded maps. One Undo takes it all back.")
               : Message::tr("%n cell(s) will change.", nullptr, cells).toString());
}

} // namespace tw
