#include "app/cli/commands.h"
#include "app/export.h"
#include "app/language.h"
#include "app/launch.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace {

using namespace tw;

using Subcommand = cli::Status (*)(const QStringList &words);

Subcommand subcommandNamed(const QString &name)
{
    static const QHash<QString, Subcommand> subcommands{{"check", cli::check},     {"fix", cli::fix},
                                                        {"convert", cli::convert}, {"replay", cli::replay},
                                                        {"solve", cli::solve},     {"init", cli::init}};
    return subcommands.value(name);
}

/// Drawing needs fonts, and so a QGuiApplication, but never a display.
std::unique_ptr<QCoreApplication> headlessApplication(int &argc, char **argv, bool draws)
{
    if (!draws)
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("default.warning=false");
    return std::make_unique<QGuiApplication>(argc, argv);
}

QStringList wordsOf(int &argc, char **argv)
{
#ifdef Q_OS_WIN
    // There argv is in the ANSI code page, which loses characters.
    const QCoreApplication application(argc, argv);
    return QCoreApplication::arguments().sliced(1);
#else
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words.append(QString::fromUtf8(argv[index]));
    return words;
#endif
}

/// The options that every command takes may also come before its name.
QStringList withCommandFirst(QStringList words)
{
    qsizetype first = 0;
    while (words.value(first) == u"--basic" || words.value(first).startsWith("--project"))
        first += words[first] == u"--project" ? 2 : 1;
    if (subcommandNamed(words.value(first)) || words.value(first) == u"play")
        words.move(first, 0);
    return words;
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setOrganizationName("tilewright");
    QCoreApplication::setApplicationName("tilewright");
    const QStringList words = withCommandFirst(wordsOf(argc, argv));
    // The words are ours alone: Qt would take "-style" or "-session" for itself.
    int qtArgc = 1;

    if (const Subcommand subcommand = subcommandNamed(words.value(0))) {
        const auto application =
            headlessApplication(qtArgc, argv, subcommand == cli::convert && std::ranges::any_of(words, exportDraws));
        installTranslations();
        return int(cli::finishOutput(subcommand(words.sliced(1))));
    }
    return int(cli::finishOutput(words.value(0) == u"play" ? launchPlayer(qtArgc, argv, words.sliced(1))
                                                           : launchEditor(qtArgc, argv, words)));
}
