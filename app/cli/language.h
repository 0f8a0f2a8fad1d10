#pragma once

#include <QString>

namespace tw {

/// The language chosen in the settings: "en", "fr", or empty to follow the system.
QString chosenLanguage();
void chooseLanguage(const QString &code);

/// Installs the translations for the chosen language, or else for the system's.
void installTranslations();

} // namespace tw
