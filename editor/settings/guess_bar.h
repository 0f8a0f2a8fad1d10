#pragma once

#include "core/settings/settings.h"

#include <QFrame>

namespace tw {

class SettingsDocument;

/// Says that a page of the settings was guessed from the game's code, and lets the user confirm it. Hidden otherwise.
class GuessBar final : public QFrame
{
    Q_OBJECT

public:
    GuessBar(SettingsDocument &document, Guessed subject, QWidget *parent = nullptr);

    /// Of its button.
    static QString labelFor(Guessed subject);
};

} // namespace tw
