#include "editor/settings/guess_bar.h"

#include "core/settings/settings_edit.h"
#include "editor/settings/settings_document.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tw {

GuessBar::GuessBar(SettingsDocument &document, Guessed subject, QWidget *parent) : QFrame(parent)
{
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    auto *text =
        new QLabel(tr("These were guessed from your game's code. Until you have checked them, the solver calls "
                      "no level impossible."));
    text->setWordWrap(true);
    auto *button = new QPushButton(labelFor(subject));
    button->setAutoDefault(false);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(text, 1);
    layout->addWidget(button);

    connect(button, &QPushButton::clicked, this,
            [&document, subject] { document.apply({confirming(document.settings(), subject)}, labelFor(subject)); });
    connect(&document, &SettingsDocument::changed, this,
            [this, &document, subject] { setVisible(document.settings().guessed.testFlag(subject)); });
    if (!document.settings().guessed.testFlag(subject))
        hide();
}

QString GuessBar::labelFor(Guessed subject)
{
    return subject == Guessed::Physics ? tr("These Figures Are Right") : tr("These Tiles Are Right");
}

} // namespace tw
