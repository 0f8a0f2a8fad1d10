#include "app/cli/program.h"

#include "app/cli/commands.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace tw::cli {

namespace {

QStringList wordsOf(int argc, char **argv)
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

bool hasDisplay()
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
#endif
}

} // namespace

QStringList beginProgram(int argc, char **argv)
{
    QCoreApplication::setOrganizationName("tilewright");
    QCoreApplication::setApplicationName("tilewright");
    prepareConsole();
    return withCommandFirst(wordsOf(argc, argv));
}

Subcommand subcommandNamed(const QString &name)
{
    static const QHash<QString, Subcommand> subcommands{{"check", check},     {"fix", fix},     {"convert", convert},
                                                        {"replay", replay},   {"solve", solve}, {"init", init},
                                                        {"measure", measure}, {"share", share}};
    return subcommands.value(name);
}

std::optional<Status> parseWindowWords(const QStringList &words, std::optional<Arguments> &arguments)
{
    const bool plays = words.value(0) == u"play";
    if (plays) {
        arguments.emplace("play [OPTIONS] FOLDER|FILE",
                          Message::tr("Plays a game's folder, a level or a campaign, without the editor."));
        arguments->addFlag("fullscreen", Message::tr("Start in full screen. F11 switches."));
    } else {
        arguments.emplace(
            "[OPTIONS] [FILE|FOLDER...]",
            Message::tr("Opens the level editor. With a command first, does that instead:\n\n"
                        "  play FOLDER|FILE     play a game or a level, without the editor\n"
                        "  share [FOLDER|FILE]  write one web page that plays the game\n"
                        "  check PATH...        report the mistakes in maps\n"
                        "  fix PATH...          mend what can be mended\n"
                        "  convert IN OUT       write a map in another format\n"
                        "  replay MAP INPUTS    run the game without a window\n"
                        "  solve PATH...        say whether levels can be won\n"
                        "  init [FOLDER]        draft tilewright.yaml from the game's code\n"
                        "  measure [FOLDER]     run the game, and write what it does into tilewright.yaml\n\n"
                        "Each command has its own --help."));
    }
    const std::optional<Status> status = plays ? arguments->parse(words.sliced(1), 1, 1) : arguments->parse(words, 0);
    return status || hasDisplay() ? status : fail(noDisplay());
}

Message noDisplay()
{
    return Message::tr("There is no display to open a window on. Of the commands, only play needs one.");
}

Status share(const QStringList &words)
{
    return handOverToEditor(QStringList{"share"} + words);
}

Status handOverToEditor(const QStringList &words)
{
    const QString editor = QDir(QCoreApplication::applicationDirPath()).filePath("tilewright-editor");
#ifdef Q_OS_UNIX
    QByteArrayList encoded{QFile::encodeName(editor)};
    std::ranges::transform(words, std::back_inserter(encoded), [](const QString &word) { return word.toUtf8(); });
    std::vector<char *> argv;
    std::ranges::transform(encoded, std::back_inserter(argv), [](QByteArray &word) { return word.data(); });
    argv.push_back(nullptr);
    ::execv(argv.front(), argv.data());
#else
    // QProcess::execute() gives -2 if the program does not start, and -1 if it crashes.
    if (const int status = QProcess::execute(editor + ".exe", words); status != -2)
        return status < 0 ? Status::Failure : Status(status);
#endif
    return fail(Message::tr("Windows and pictures need the program %1, which cannot be started. This may be a build of "
                            "the command line alone.")
                    .arg(QDir::toNativeSeparators(editor)));
}

} // namespace tw::cli
