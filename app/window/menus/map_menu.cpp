#include "app/window/menus/map_menu.h"

#include "core/catalog.h"
#include "editor/commands/level_actions.h"
#include "editor/dialogs/header_key_dialog.h"
#include "editor/dialogs/question.h"
#include "editor/dialogs/resize_dialog.h"
#include "editor/panels/problems_panel.h"

namespace tw {

MapMenu::MapMenu(Workspace &workspace, ProblemsPanel &problems, LevelActions &levels)
    : MenuSection(tr("&Map"), workspace)
{
    addCommand({tr("&Resize…"), {Qt::CTRL | Qt::Key_R}, "resize"}, [this] {
        if (ResizeDialog dialog(map(), this->workspace().window()); dialog.exec() == QDialog::Accepted)
            document().apply(Edit{.reshape = Reshape::to(dialog.frame())}, tr("Resize"));
    });
    addCommand({tr("&Crop to Content")}, [this] { reshape(Reshape::to(map().grid().content()), tr("Crop")); });
    addCommand({tr("Crop to &Selection")}, [this] {
        reshape(Reshape::to(context().toolContext().selection().cells().boundingRect()), tr("Crop"));
    });
    addSeparator();
    addLineCommands();
    addSeparator();
    addCommand({tr("&Fix All Problems"), {Qt::CTRL | Qt::Key_Period}}, [&problems] { problems.fixAll(); });
    addGameCommands(levels);

    for (QAction *action : actions())
        enabledIf([this] { return isEditing(); }, action);
}

void MapMenu::addLineCommands()
{
    const auto add = [this](const QString &text, const QList<QKeySequence> &keys, Qt::Orientation orientation,
                            Shift (*shiftFor)(CellRect)) {
        addCommand({text, keys}, [=, this] { shiftLines(orientation, shiftFor(target()), QString(text).remove('&')); });
    };
    add(tr("Insert Rows &Above"), {Qt::CTRL | Qt::Key_I}, Qt::Vertical,
        [](CellRect cells) { return Shift{cells.top(), cells.height()}; });
    add(tr("Insert Rows &Below"), {}, Qt::Vertical,
        [](CellRect cells) { return Shift{cells.bottom() + 1, cells.height()}; });
    add(tr("Insert Columns to the &Left"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, Qt::Horizontal,
        [](CellRect cells) { return Shift{cells.left(), cells.width()}; });
    add(tr("Insert Columns to the Ri&ght"), {}, Qt::Horizontal,
        [](CellRect cells) { return Shift{cells.right() + 1, cells.width()}; });
    add(tr("Delete Ro&ws"), {Qt::CTRL | Qt::Key_K}, Qt::Vertical,
        [](CellRect cells) { return Shift{cells.top(), -cells.height()}; });
    add(tr("Delete Colum&ns"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K}, Qt::Horizontal,
        [](CellRect cells) { return Shift{cells.left(), -cells.width()}; });
}

void MapMenu::addGameCommands(LevelActions &levels)
{
    QStringList added;
    for (const MapType type : standardTypes()) {
        for (const Command &command : type.game->commands) {
            if (added.contains(command.id))
                continue;
            added.append(command.id);
            const auto own = [this, id = command.id] { return std::ranges::find(game().commands, id, &Command::id); };
            visibleIfMap([this, own] { return own() != game().commands.end(); },
                         addCommand({command.label.toString()},
                                    [this, own] { document().apply(own()->plan(map()), own()->label.toString()); }));
        }
    }
    visibleIfMap([this] { return map().headerFeatures().properties && map().headerFeatures().properties->add; },
                 addCommand({tr("Add a &Header Key…")}, [this] { addProperty(); }));
    visibleIfMap([this] { return game().sideFiles != nullptr; },
                 addCommand({tr("Edit the Cam&paign…")}, [this, &levels] { levels.editCampaign(document()); }));
    for (const MapType type : standardTypes())
        addVariants(*type.game);
}

/// A project's top-level choices can also be tried on one map.
void MapMenu::addVariants(const Game &owner)
{
    const auto topLevel = std::ranges::find(owner.schema.groups, QString(), &ParameterGroup::key);
    if (topLevel == owner.schema.groups.end())
        return;
    for (const Parameter *parameter : topLevel->parameters) {
        const Parameter::Choice usual = parameter->choices.first();
        const Parameter::Choice other = parameter->choices.last();
        const auto isChosen = [=, this] { return map().settings.values[*parameter] == other.number; };
        const auto choose = [=, this](bool isOn) {
            Overrides overrides = map().context.overrides;
            overrides.parameters.insert(parameter->key, (isOn ? other : usual).word);
            document().setOverrides(overrides);
        };
        visibleIfMap([this, &owner] { return &game() == &owner; },
                     addToggle({other.label.toString()}, ofMap(isChosen), choose));
    }
}

CellRect MapMenu::target() const
{
    ToolContext &toolContext = context().toolContext();
    return toolContext.selection().isEmpty() ? rectOf(toolContext.cursor())
                                             : toolContext.selection().cells().boundingRect();
}

void MapMenu::reshape(const Reshape &change, const QString &name)
{
    context().toolbox().cancel();
    const int cut = change.size.isEmpty() ? 0 : change.tilesCut(map().grid());
    if (cut == 0 || ask(workspace().window(), describeCut(cut), {{name}}))
        document().apply(Edit{.reshape = change}, name);
}

void MapMenu::shiftLines(Qt::Orientation orientation, Shift shift, const QString &name)
{
    const QSize size = map().grid().size();
    if (orientation == Qt::Horizontal)
        reshape({size + QSize(shift.count, 0), shift, {}}, name);
    else
        reshape({size + QSize(0, shift.count), {}, shift}, name);
}

void MapMenu::addProperty()
{
    if (HeaderKeyDialog dialog(workspace().window()); dialog.exec() == QDialog::Accepted)
        document().apply(map().headerFeatures().properties->add(map(), dialog.key(), dialog.value()),
                         dialog.windowTitle());
}

} // namespace tw
