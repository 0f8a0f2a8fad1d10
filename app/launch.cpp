#include "app/launch.h"

#include "app/cli/language.h"
#include "app/cli/program.h"
#include "app/player/player_window.h"
#include "app/window/main_window.h"
#include "core/project/playing_order.h"
#include "editor/commands/stored_state.h"
#include "editor/documents/document_manager.h"
#include "editor/render/icons.h"

#include <QApplication>
#include <QFileInfo>
#include <QTimer>

namespace tw {
namespace {

/// Qt aborts if the display that the environment names is not there. This exits properly instead.
std::unique_ptr<QApplication> windowedApplication(int &argc, char **argv)
{
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &text) {
            if (type == QtFatalMsg)
                std::_Exit(int(cli::fail(cli::noDisplay())));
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

cli::Status launchWindow(int &argc, char **argv, const QStringList &words)
{
    std::optional<cli::Arguments> arguments;
    std::optional<Playlist> playlist;
    {
        const QCoreApplication headless(argc, argv);
        installTranslations();
        if (const std::optional<cli::Status> status = cli::parseWindowWords(words, arguments))
            return *status;
        if (words.value(0) == u"play") {
            const QFileInfo file(arguments->operands().first());
            const Result<PlayingOrder> order = PlayingOrder::at(file.filePath(), arguments->context());
            const Result<Playlist> loaded =
                order ? Playlist::of(order->levels, order->usualTitle, arguments->context()) : order.failure();
            if (!loaded) {
                cli::fail(loaded.failure());
                return file.isFile() && file.isReadable() ? cli::Status::MapErrors : cli::Status::Failure;
            }
            playlist = *loaded;
        }
    }

    const auto application = windowedApplication(argc, argv);
    applyTheme(playlist ? Theme::Dark : stored::theme());
    if (playlist) {
        PlayerWindow window(*playlist);
        window.setWindowState(arguments->has("fullscreen") ? Qt::WindowFullScreen : Qt::WindowNoState);
        window.show();
        QApplication::exec();
    } else {
        DocumentManager documents(arguments->context().overrides);
        MainWindow window(documents);
        window.show();
        window.begin(arguments->operands());
        QApplication::exec();
    }
    return cli::Status::Fine;
}

} // namespace tw
