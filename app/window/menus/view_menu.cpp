#include "app/window/menus/view_menu.h"

#include "app/cli/language.h"
#include "app/window/docks.h"
#include "editor/commands/stored_state.h"
#include "editor/dialogs/question.h"

#include <QActionGroup>
#include <QToolBar>

namespace tw {

ViewMenu::ViewMenu(Workspace &workspace, QToolBar &bar, Docks &docks)
    : MenuSection(tr("&View"), workspace), m_layers(stored::layers())
{
    constexpr qreal zoomStep = 1.25;
    const auto control = [](Qt::Key key) { return QKeySequence(Qt::CTRL | key); };
    // Plus, zero and slash need Shift or sit elsewhere on AZERTY and QWERTZ; their keys work bare too.
    addCommand({tr("Zoom &In"), {control(Qt::Key_Plus), control(Qt::Key_Equal)}, "zoom-in"},
               [this] { page().canvas().zoomBy(zoomStep); });
    addCommand({tr("Zoom &Out"), {control(Qt::Key_Minus), control(Qt::Key_Underscore)}, "zoom-out"},
               [this] { page().canvas().zoomBy(1 / zoomStep); });
    addCommand({tr("&Normal Size"), {control(Qt::Key_0), control(Qt::Key_Agrave)}},
               [this] { page().canvas().zoomToUsual(); });
    bar.addSeparator();
    bar.addAction(addCommand({tr("&Fit the Map"), {control(Qt::Key_Slash), control(Qt::Key_Colon)}, "zoom-fit"},
                             [this] { page().canvas().fit(); }));
    addSeparator();
    addLayer(Layer::GridLines, {tr("&Grid"), {control(Qt::Key_G)}, "grid"});
    addLayer(Layer::Guides, {tr("&Patrols, Paths and Wires")});
    bar.addAction(addLayer(Layer::Reach, {tr("&Where the Player Can Get To"), {control(Qt::Key_E)}, "reach"}));
    addLayer(Layer::Trail, {tr("T&rail of the Last Run")});
    addSeparator();
    addActions(docks.toggles());
    addCommand({tr("Reset the Panels")}, [&docks] { docks.arrange(); });
    for (QAction *action : actions())
        enabledIf([this] { return isEditing(); }, action);
    for (QAction *panel : docks.toggles()) {
        if (!panel->icon().isNull())
            bar.addAction(panel);
    }
    addSeparator();
    addThemes();
    addLanguages();
    for (QMenu *choices : findChildren<QMenu *>()) {
        auto *group = new QActionGroup(choices);
        for (QAction *choice : choices->actions())
            group->addAction(choice);
    }
    connect(&workspace, &Workspace::pageChanged, this, [this] {
        if (this->workspace().page())
            page().canvas().setLayers(m_layers);
    });
}

QAction *ViewMenu::addLayer(Layer layer, const Look &look)
{
    return addToggle(
        look, [this, layer] { return m_layers.testFlag(layer); },
        [this, layer](bool isOn) {
            stored::setLayers(m_layers.setFlag(layer, isOn));
            page().canvas().setLayers(m_layers);
        });
}

void ViewMenu::addThemes()
{
    QMenu *menu = addMenu(tr("T&heme"));
    const auto current = std::make_shared<Theme>(stored::theme());
    const auto add = [&](Theme theme, const QString &name) {
        addToggle(
            {name}, [current, theme] { return *current == theme; },
            [current, theme](bool) {
                stored::setTheme(*current = theme);
                applyTheme(theme);
            },
            menu);
    };
    add(Theme::System, tr("As the System"));
    add(Theme::Light, tr("Light"));
    add(Theme::Dark, tr("Dark"));
}

void ViewMenu::addLanguages()
{
    QMenu *menu = addMenu(tr("&Language"));
    const auto current = std::make_shared<QString>(chosenLanguage());
    const auto add = [&](const QString &code, const QString &name) {
        addToggle(
            {name}, [current, code] { return *current == code; },
            [this, current, code](bool) {
                chooseLanguage(*current = code);
                const QString text = tr("The language changes the next time Tilewright starts.");
                if (showsMap())
                    document().notify({text});
                else
                    tell(workspace().window(), text, QMessageBox::Information);
            },
            menu);
    };
    add({}, tr("As the System"));
    add("en", "English");
    add("fr", "Français");
}

} // namespace tw
