#include "app/player/player_window.h"
#include "app/web/web_canvas.h"
#include "core/game/play/replay.h"
#include "editor/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QTranslator>

namespace {

tw::PlayerWindow *playerWindow = nullptr;

/// It lasts until the next is asked for.
const char *answerOf(const QString &text)
{
    static QByteArray answer;
    answer = text.toUtf8();
    return answer.constData();
}

} // namespace

/// One of the page's touch buttons is pressed or released.
extern "C" Q_DECL_EXPORT void tilewrightKey(const char *name, bool isHeld)
{
    static const QHash<QByteArray, Qt::Key> keys{
        {"up", Qt::Key_Up},      {"down", Qt::Key_Down}, {"left", Qt::Key_Left}, {"right", Qt::Key_Right},
        {"jump", Qt::Key_Space}, {"attack", Qt::Key_X},  {"swap", Qt::Key_C},    {"menu", Qt::Key_Return}};
    QKeyEvent event(isHeld ? QEvent::KeyPress : QEvent::KeyRelease, keys.value(name), {});
    QApplication::sendEvent(playerWindow->focusWidget(), &event);
}

/// The name that a screen reader would give to what is shown.
extern "C" Q_DECL_EXPORT const char *tilewrightScreen()
{
    return answerOf(playerWindow->currentWidget()->accessibleName());
}

/// Plays a replay from the first level on: the player's place after each tick, as a trace has it, a line for each.
extern "C" Q_DECL_EXPORT const char *tilewrightTrace(const char *replayText)
{
    using namespace tw;
    const Result<Replay> replay = Replay::parse(*Text::fromBytes(replayText));
    Result<Run> run = replay ? playerWindow->playlist().start(0, {replay->seed}) : replay.failure();
    if (!run)
        return answerOf(run.failure().toString());
    QStringList lines;
    for (const Input input : replay->inputs()) {
        if (run->isOver())
            break;
        run->step(input);
        const QPointF place = run->session().positions().player;
        lines.append(QString::number(place.x(), 'g', 12) + ' ' + QString::number(place.y(), 'g', 12));
    }
    return answerOf(lines.join('\n'));
}

/// The arguments are the language, and then the levels. In a browser, the objects outlive this function.
int main(int argc, char **argv)
{
    using namespace tw;
    QStringList levels;
    for (int index = 2; index < argc; ++index)
        levels.append(QString::fromUtf8(argv[index]));
    static int qtArgc = 1;
    auto *application = new QApplication(qtArgc, argv);
    if (auto *translator = new QTranslator(application);
        translator->load(QString(":/translations/tilewright_") + argv[1]))
        QApplication::installTranslator(translator);
    applyTheme(Theme::Dark);

    const Result<Playlist> playlist = Playlist::of(levels, {}, {});
    if (!playlist)
        qFatal("%s", qUtf8Printable(playlist.failure().toString()));
    playerWindow = new PlayerWindow(*playlist, PlayerWindow::Host::Page);
    playerWindow->setWindowFlag(Qt::FramelessWindowHint);
    playerWindow->showFullScreen();
    new WebCanvas(playerWindow);
    return 0;
}
