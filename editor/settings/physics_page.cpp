#include "editor/settings/physics_page.h"

#include "editor/settings/guess_bar.h"
#include "editor/settings/jump_preview.h"
#include "editor/settings/parameter_form.h"
#include "editor/settings/settings_document.h"
#include "editor/widgets/labels.h"

#include <QGridLayout>
#include <QGroupBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace tw {

namespace {

QGroupBox *groupBoxFor(const ParameterGroup &group, const QList<const Parameter *> &parameters,
                       SettingsDocument &document)
{
    auto *box = new QGroupBox(group.headings.value(parameters.value(0), group.label).toString());
    auto *form = new ParameterForm;
    (new QVBoxLayout(box))->addWidget(form, 0, Qt::AlignTop);

    const auto refresh = [form, parameters, &document] {
        form->display(parameters, document.settings().values, document.settings());
    };
    QObject::connect(&document, &SettingsDocument::changed, form, refresh);
    QObject::connect(form, &ParameterForm::edited, &document,
                     [&group, &document](const Parameter &parameter, const ParameterValue &value) {
                         QList<YamlChange> changes{
                             {YamlChange::Kind::Set, {group.key, parameter.key}, parameterValue(parameter, value)}};
                         if (group.needsNamedGame && !document.settings().namesGame)
                             changes.prepend(
                                 {YamlChange::Kind::Set, {"game"}, YamlValue::text(document.schema().game)});
                         document.apply(changes, parameter.label.toString());
                     });
    refresh();
    return box;
}

/// A box for each of its headings, in a column that scrolls.
QScrollArea *columnFor(const ParameterGroup &group, SettingsDocument &document)
{
    auto *column = new QWidget;
    auto *layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    const auto hasHeading = [&](const Parameter *parameter) { return group.headings.contains(parameter); };
    for (auto first = group.parameters.begin(); first != group.parameters.end();) {
        const auto last = std::find_if(first + 1, group.parameters.end(), hasHeading);
        layout->addWidget(groupBoxFor(group, {first, last}, document));
        first = last;
    }

    auto *scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidgetResizable(true);
    scroll->setWidget(column);
    scroll->setMinimumWidth(column->sizeHint().width() + scroll->verticalScrollBar()->sizeHint().width());
    return scroll;
}

QLabel *unitsNoteFor(SettingsDocument &document)
{
    QLabel *note = quietLabel(PhysicsPage::tr("Speeds are in your game's px, and those that you have set keep their "
                                              "numbers. The sword and shapes stay in cells of 64."));
    note->setWordWrap(true);
    const auto refresh = [note, &document] { note->setHidden(document.settings().cellSide == usualCellSide); };
    QObject::connect(&document, &SettingsDocument::changed, note, refresh);
    QMetaObject::invokeMethod(note, refresh, Qt::QueuedConnection);
    return note;
}

} // namespace

PhysicsPage::PhysicsPage(SettingsDocument &document, QWidget *parent) : QWidget(parent)
{
    // The first group is the long one. The others go under the drawing.
    auto *layout = new QHBoxLayout;
    auto *page = new QVBoxLayout(this);
    page->addWidget(new GuessBar(document, Guessed::Physics));
    page->addLayout(layout, 1);
    auto *right = new QVBoxLayout;
    if (const std::optional<Guides> &guides = document.sample().game->guides; guides && guides->jumpArcs) {
        auto *jump = new JumpPreview;
        jump->display(document.sample());
        connect(&document, &SettingsDocument::changed, jump, [jump, &document] { jump->display(document.sample()); });
        right->addWidget(jump, 1);
    }
    right->addWidget(unitsNoteFor(document));
    for (const ParameterGroup &group : document.schema().groups) {
        if (group.key.isEmpty())
            continue;
        if (layout->isEmpty())
            layout->addWidget(columnFor(group, document));
        else
            right->addWidget(groupBoxFor(group, group.parameters, document));
    }
    layout->addLayout(right, 1);
}

} // namespace tw
