#include "app/cli/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace tw {
namespace {

constexpr auto languageKey = "language";

/// The first language that the user prefers and that we speak.
QString preferredLanguage()
{
    QStringList wishes = qEnvironmentVariable("LANGUAGE").split(':') + QLocale::system().uiLanguages();
    wishes.prepend(chosenLanguage());
    for (const QString &wish : std::as_const(wishes)) {
        if (wish.startsWith("en") || wish.startsWith("fr"))
            return wish.left(2);
    }
    return "en";
}

void install(const QString &file)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QString chosenLanguage()
{
    return QSettings().value(languageKey).toString();
}

void chooseLanguage(const QString &code)
{
    QSettings().setValue(languageKey, code);
}

void installTranslations()
{
    const QString language = preferredLanguage();
    if (language == u"en")
        return;
    install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language);
    install(":/translations/tilewright_" + language);
}

} // namespace tw
