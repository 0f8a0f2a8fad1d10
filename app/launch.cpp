#include "app/launch.h"

#include "app/cli/arguments.h"
#include "app/language.h"
#include "app/player/player_window.h"
#include "app/window/main_window.h"
#include "app/window/stored_state.h"
#include "editor/render/icons.h"

#include <QApplication>
#include <QFileInfo>
#include <QTimer>

namespace tw {
namespace {

bool hasDisplay()
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
#endif
}

Message noDisplay()
{
    return Message::tr(
        "There is no display to open a window on. The commands check, fix, convert, replay, solve and init need none.");
}

/// Qt aborts if the display that the environment names is not there. This exits properly instead.
std::unique_ptr<QApplication> windowedApplication(int &argc, char **argv)
{
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &text) {
            if (type == QtFatalMsg)
                std::_Exit(int(cli::fail(noDisplay())));
            if (type == QtWarningMsg && !text.contains("XDG_RUNTIME_DIR"))
                cli::printNote(text);
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    installTranslations();
    QApplication::setApplicationDisplayName("Tilewright");
    QApplication::setDesktopFileName("tilewright");
    QApplication::setWindowIcon(colourIcon("tilewright"));
    return application;
}

} // namespace

cli::Status launchEditor(int &argc, char **argv, const QStringList &words)
{
    cli::Arguments arguments("[OPTIONS] [FILE|FOLDER...]",
                             Message::tr("Opens the level editor. With a command first, does that instead:\n\n"
                                         "  play FILE            play a level or a campaign, without the editor\n"
                                         "  check PATH...        report the mistakes in maps\n"
                                         "  fix PATH...          mend what can be mended\n"
                                         "  convert IN OUT       write a map in another format\n"
                                         "  replay MAP INPUTS    run the game without a window\n"
                                         "  solve PATH...        say whether levels can be won\n"
                                         "  init [FOLDER]        draft tilewright.yaml from the game's code\n\n"
                                         "Each command has its own --help."));
    {
        const QCoreApplication headless(argc, argv);
        installTranslations();
        if (const std::optional<cli::Status> status = arguments.parse(words, 0))
            return *status;
        if (!hasDisplay())
            return cli::fail(noDisplay());
    }
    const auto application = windowedApplication(argc, argv);
    applyTheme(stored::theme());
    MainWindow window(arguments.context().overrides);
    window.show();
    window.begin(arguments.operands());
    QApplication::exec();
    return cli::Status::Fine;
}

cli::Status launchPlayer(int &argc, char **argv, const QStringList &words)
{
    cli::Arguments arguments("play [OPTIONS] FILE", Message::tr("Plays a level or a campaign, without the editor."));
    arguments.addFlag("fullscreen", Message::tr("Start in full screen. F11 switches."));
    Result<Playlist> playlist = Message();
    {
        const QCoreApplication headless(argc, argv);
        installTranslations();
        if (const std::optional<cli::Status> status = arguments.parse(words, 1, 1))
            return *status;
        if (!hasDisplay())
            return cli::fail(noDisplay());
        const QString path = arguments.operands().first();
        playlist = Playlist::load(path, arguments.context());
        if (!playlist) {
            cli::fail(playlist.failure());
            return QFileInfo(path).isFile() && QFileInfo(path).isReadable() ? cli::Status::MapErrors
                                                                            : cli::Status::Failure;
        }
    }
    const auto application = windowedApplication(argc, argv);
    applyTheme(Theme::Dark);
    PlayerWindow window(*playlist);
    window.setWindowState(arguments.has("fullscreen") ? Qt::WindowFullScreen : Qt::WindowNoState);
    window.show();
    QApplication::exec();
    return cli::Status::Fine;
}

} // namespace tw
