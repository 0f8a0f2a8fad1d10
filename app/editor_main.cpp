#include "app/cli/commands.h"
#include "app/cli/language.h"
#include "app/cli/program.h"
#include "app/export.h"
#include "app/launch.h"
#include "app/share/share_command.h"

#include <QGuiApplication>
#include <QLoggingCategory>

int main(int argc, char **argv)
{
    using namespace tw::cli;
    const QStringList words = beginProgram(argc, argv);

    // The words are ours alone: Qt would take "-style" or "-session" for itself.
    int qtArgc = 1;
    const Subcommand subcommand = subcommandNamed(words.value(0));
    if (!subcommand)
        return int(finishOutput(tw::launchWindow(qtArgc, argv, words)));

#ifndef Q_OS_WIN
    // Drawing needs fonts, and so a QGuiApplication, but never a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    QLoggingCategory::setFilterRules("default.warning=false");
    const QGuiApplication application(qtArgc, argv);
    tw::installTranslations();
    if (subcommand == convert)
        return int(finishOutput(convertWith(words.sliced(1), tw::exportDrawn)));
    return int(finishOutput((subcommand == share ? shareGame : subcommand)(words.sliced(1))));
}
