#include "core/project/probe/python_host.h"

#include "core/project/draft/python_source.h"
#include "core/project/probe/game_code.h"
#include "core/project/programs.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace tw::probe {

namespace {

/// Whatever may be the name of a file or a folder in the code's strings.
QSet<QString> namesIn(const PythonSource &source)
{
    static const QRegularExpression name(R"((?<=["'/\\:])[^"'/\\:{}]+(?=["'/\\]))");
    QSet<QString> names;
    for (const SourceLine &line : source) {
        for (const QRegularExpressionMatch &match : name.globalMatch(line.code))
            names.insert(match.captured());
    }
    return names;
}

} // namespace

PythonHost::PythonHost(GameCommand command, QStringList levels, std::function<bool()> isCancelled, Patience patience)
    : m_command(std::move(command)), m_levels(std::move(levels)), m_isCancelled(std::move(isCancelled)),
      m_patience(patience)
{
    for (QString &level : m_levels)
        level = QDir(m_command.folder).relativeFilePath(QFileInfo(level).absoluteFilePath());
}

void PythonHost::recover()
{
    if (!m_greeting.library.isEmpty())
        m_failure.reset();
}

std::optional<Message> PythonHost::copyGame()
{
    const PythonSource source = readPythonSource({}, m_command.folder, codeFilesIn(m_command.folder));
    if (!importOfArcade(source))
        return Message::tr("The game in %1 does not import Arcade. Only a game written for Python Arcade can be asked.")
            .arg(QDir::toNativeSeparators(m_command.folder));
    if (std::optional<Message> failure = m_copy.make(m_command.folder, namesIn(source), m_isCancelled))
        return failure;
    const Result<QString> probe = m_copy.addFile("arcade_probe.py", ":/probe/arcade_probe.py");
    if (!probe)
        return probe.failure();
    m_probePath = *probe;
    return std::nullopt;
}

std::optional<Message> PythonHost::startProcess()
{
    if (std::optional<Message> failure = m_probePath.isEmpty() ? copyGame() : std::nullopt)
        return failure;
    QProcessEnvironment environment = environmentForGames();
    environment.insert("PYTHONHASHSEED", "0");
    environment.insert("UV_PROJECT", m_command.folder); // the copy has no virtual environment

    const QString &word = m_command.interpreter.first();
    const QString program = findProgram(word, m_command.folder);
    m_process = std::make_unique<LineProcess>(m_isCancelled);
    m_loads = 0;
    if (program.isEmpty()
        || !m_process->start(program, m_command.interpreter.sliced(1) << m_probePath, m_copy.gameFolder(), environment))
        return Message::tr("“%1” could not be started, so there is no Python to run the game with.").arg(word);
    return greet();
}

std::optional<Message> PythonHost::greet()
{
    const Result<QJsonObject> reply = receive(m_patience.start);
    if (!reply)
        return reply.failure();
    const Greeting greeting = Greeting::fromJson(*reply);
    const QString python = m_command.interpreter.join(' ');
    if (greeting.protocol != protocolVersion)
        return Message::tr("“%1” did not answer as Python would.").arg(python);
    if (greeting.error && greeting.version.isEmpty())
        return Message::tr("“%1” cannot import Arcade: %2").arg(python).arg(greeting.error->message);
    if (greeting.error)
        return Message::tr("Tilewright cannot drive Arcade %1, and is made for Arcade 3: %2")
            .arg(greeting.version)
            .arg(greeting.error->message);
    m_greeting = greeting;
    return std::nullopt;
}

Result<QJsonObject> PythonHost::receive(std::chrono::milliseconds patience)
{
    using Silence = LineProcess::Silence;
    const Result<QByteArray, Silence> line = m_process->readLine(patience);
    if (const QJsonDocument reply = line ? QJsonDocument::fromJson(*line) : QJsonDocument(); reply.isObject())
        return reply.object();

    const QString words = lastWords();
    const Message last = words.isEmpty() ? Message() : Message::tr("It last printed: %1").arg(words);
    switch (line ? Silence::Garbled : line.failure()) {
    case Silence::Cancelled:
        return Message::tr("Cancelled.");
    case Silence::TimedOut:
        return Message::tr("The game hangs: it gave no answer for %n second(s), and was stopped.", nullptr,
                           int(std::chrono::ceil<std::chrono::seconds>(patience).count()))
            .then(last);
    case Silence::Ended:
        return Message::tr("The game's process crashed or ended.").then(last);
    case Silence::Garbled:
        break;
    }
    return Message::tr("The game's process gave an answer that cannot be read.");
}

Report PythonHost::exchange(const QJsonObject &request, std::chrono::milliseconds patience)
{
    static const QRegularExpression importFailure("^(ModuleNotFound|Import)Error");
    if (!m_failure && m_process) {
        m_process->writeLine(QJsonDocument(request).toJson(QJsonDocument::Compact));
        const Result<QJsonObject> reply = receive(patience);
        if (const std::optional<Report> report = reply ? m_reader.read(*reply) : std::nullopt) {
            m_missesModule |= report->error && report->error->message.contains(importFailure);
            return *report;
        }
        m_failure = reply ? Message::tr("The game's process gave an answer that cannot be read.") : reply.failure();
    }
    stop();
    return {.hasEnded = true};
}

Report PythonHost::load(const Load &load)
{
    // Each load leaves a window's memory behind.
    constexpr int mostLoads = 50;
    if (!m_failure && (!m_process || m_loads == mostLoads))
        m_failure = startProcess();
    ++m_loads;
    m_reader = ReportReader(m_greeting.library);
    if (m_process)
        m_process->forgetWords();

    const QString own = QDir(m_command.folder).relativeFilePath(QFileInfo(load.path).absoluteFilePath());
    QStringList script = m_command.script;
    script.replaceInStrings("{map}", m_levels.contains(own) ? own : m_levels.value(0));
    QJsonObject request = toJson(load);
    request.insert("command", QJsonArray::fromStringList(script));
    request.insert("levels", QJsonArray::fromStringList(m_levels));
    if (!m_failure)
        request.insert("home", m_copy.addFolder("home"));
    return exchange(request, m_patience.load);
}

Report PythonHost::step(const Command &command)
{
    return exchange(toJson(command), m_patience.tick);
}

} // namespace tw::probe
