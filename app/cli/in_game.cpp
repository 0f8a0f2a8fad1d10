#include "app/cli/in_game.h"

#include <QDir>

#include <array>
#include <atomic>
#include <csignal>

namespace tw::cli {

namespace {

#ifdef SIGHUP
constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};
#else
constexpr std::array endingSignals{SIGINT, SIGTERM};
#endif

std::atomic<int> caughtSignal = 0;

/// The nearest folder above the map that has a main.py, but none above its repository, or else the current folder.
QString rootOf(const Map &map)
{
    const QString path = QFileInfo(map.path).absoluteFilePath();
    const QString own = QFileInfo(path).path();
    QString top = repositoryOf(map.files(), own)
                      .value_or(isInside(path, QDir::currentPath()) ? QDir::currentPath() : QFileInfo(own).path());
    for (const QString &folder : ancestorsOf(path)) {
        if (isInside(folder + "/main.py", top) && map.files().hasFile(folder + "/main.py"))
            return folder;
    }
    return top;
}

} // namespace

Interruptible::Interruptible()
{
    for (const int signal : endingSignals)
        std::signal(signal, [](int number) { caughtSignal = number; });
}

Interruptible::~Interruptible()
{
    passSignalOn();
}

void Interruptible::passSignalOn()
{
    for (const int signal : endingSignals)
        std::signal(signal, SIG_DFL);
    if (isInterrupted())
        std::raise(caughtSignal);
}

bool Interruptible::isInterrupted()
{
    return caughtSignal != 0;
}

void addGameOptions(Arguments &arguments, const Message &help)
{
    if (!help.isEmpty())
        arguments.addFlag("in-game", help);
    arguments.addOption("python", "PATH", Message::tr("Run the game with this Python, and not that of its command."));
}

Result<probe::GameCommand> gameCommandIn(const QString &folder, const QStringList &command, const Arguments &arguments)
{
    const QString python = QDir::fromNativeSeparators(arguments.value("python"));
    return probe::GameCommand::of(folder, command,
                                  python.contains('/') ? QFileInfo(python).absoluteFilePath() : python);
}

std::optional<Trial> InGame::play(const Map &map, const probe::RunSource &run, Progress &progress)
{
    const auto giveUp = [&](const Message &why) {
        progress.clear();
        fail(why);
        return std::nullopt;
    };
    const QString folder = probe::gameFolderOf(map, rootOf(map));
    const auto [entry, isNew] = m_testers.try_emplace(folder);
    std::unique_ptr<probe::Tester> &tester = entry->second;
    if (isNew) {
        const Result<probe::GameCommand> command = gameCommandIn(folder, map.settings.command, m_arguments);
        if (!command)
            return giveUp(command.failure());
        tester = std::make_unique<probe::Tester>(*command, map.context, Interruptible::isInterrupted);
    }
    if (!tester)
        return std::nullopt;

    const Result<Trial> trial = tester->play(map, run, [&](int tries) {
        progress.show(Message::tr("Playing %1 in the game: run %2").arg(QFileInfo(map.path).fileName()).arg(tries));
    });
    if (Interruptible::isInterrupted()) {
        m_testers.clear();
        Interruptible::passSignalOn();
    }
    if (trial)
        return *trial;
    if (!tester->isHopeless())
        return giveUp(Message::tr("%1: %2").arg(shownPath(map.path)).arg(trial.failure()));
    tester.reset();
    return giveUp(trial.failure());
}

} // namespace tw::cli
