#include "app/cli/language.h"
#include "app/cli/program.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    using namespace tw::cli;
    const QStringList words = beginProgram(argc, argv);

    // The words are ours alone: Qt would take "-qmljsdebugger" for itself.
    int qtArgc = 1;
    const QCoreApplication application(qtArgc, argv);
    tw::installTranslations();
    if (const Subcommand subcommand = subcommandNamed(words.value(0)))
        return int(finishOutput(subcommand(words.sliced(1))));
    std::optional<Arguments> arguments;
    const std::optional<Status> status = parseWindowWords(words, arguments);
    return int(finishOutput(status ? *status : handOverToEditor(words)));
}
