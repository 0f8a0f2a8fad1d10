#include "app/cli/commands.h"
#include "app/cli/input_map.h"
#include "app/cli/report.h"
#include "core/game/play/run.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw::cli {
namespace {

void printTick(const Run &run, const Events &events)
{
    const auto pair = [](QPointF point) {
        return QJsonArray{std::round(point.x() * 1e4) / 1e4, std::round(point.y() * 1e4) / 1e4};
    };
    const Positions positions = run.session().positions();
    QJsonArray monsters;
    for (const QPointF monster : positions.monsters)
        monsters.append(pair(monster));
    QJsonArray names;
    for (const Event event : events)
        names.append(event.toString());
    const QJsonObject tick{{"tick", run.tick()},
                           {"player", pair(positions.player)},
                           {"monsters", monsters},
                           {"score", run.session().tally().score},
                           {"events", names}};
    print(QJsonDocument(tick).toJson(QJsonDocument::Compact) + '\n');
}

void printSummary(const Run &run, int losses)
{
    Message ending = Message::tr("The inputs ended after %n tick(s).", nullptr, run.tick());
    if (run.isOver() && run.session().outcome() == Outcome::GameOver)
        ending = Message::tr("Game over after %n tick(s).", nullptr, run.tick());
    else if (run.isOver())
        ending = Message::tr("Won after %n tick(s).", nullptr, run.tick());
    else if (!run.isOnFirstLevel())
        ending = ending.then(Message::tr("The player has gone on to the map “%1”.")
                                 .arg(printable(QFileInfo(run.map().path).fileName())));
    printLine(ending.then(Message::tr("Score: %1. Lost %n time(s).", nullptr, losses).arg(run.session().tally().score))
                  .toString());
}

Result<Replay> readReplay(const QString &path)
{
    QFile input;
    const auto text = path == u"-" && input.open(stdin, QIODevice::ReadOnly) ? readText(input) : readText(path);
    if (!text)
        return text.failure().message;
    const Result<Replay> replay = Replay::parse(*text);
    return replay ? replay : Message::verbatim("%1: %2").arg(path).arg(replay.failure());
}

} // namespace

Status replay(const QStringList &words)
{
    Arguments arguments(
        "replay [OPTIONS] MAP INPUTS",
        Message::tr("Plays a map without a window. Each line of INPUTS is a number of ticks and the buttons held:\n"
                    "left, right, up, down, jump, swap, attack or attack=DEGREES."));
    arguments.addOption("seed", "N", Message::tr("The seed for monsters, instead of the one in INPUTS."));
    arguments.addFlag("trace", Message::tr("Print a line of JSON for each tick."));
    if (const std::optional<Status> status = arguments.parse(words, 2, 2))
        return *status;
    const Result<Replay> inputs = readReplay(arguments.operands().last());
    if (!inputs)
        return fail(inputs.failure());
    const Result<Seed> seed = arguments.has("seed") ? parseSeed(arguments.value("seed")) : inputs->seed;
    if (!seed)
        return arguments.misuse(seed.failure());

    const QString path = arguments.operands().first();
    const Result<Converted, Status> input = inputMap(path, arguments);
    if (!input)
        return input.failure();
    auto run = Run::begin(input->map, {{*seed}});
    if (!run) {
        printNote(oneLine(path, run.failure()));
        return Status::MapErrors;
    }

    for (const Diagnostic &problem : diagnose(input->map)) {
        if (problem.isError())
            printNote(oneLine(path, problem));
    }

    const bool traces = arguments.has("trace");
    if (traces)
        printTick(*run, {});
    int losses = 0;
    for (const Replay::Stretch &stretch : inputs->stretches) {
        for (Tick tick = 0; tick < stretch.ticks && !run->isOver(); ++tick) {
            const Events events = run->step(stretch.input);
            losses += int(events.contains(events::lose));
            if (traces)
                printTick(*run, events);
        }
    }
    if (!traces)
        printSummary(*run, losses);
    if (run->trouble().isEmpty())
        return Status::Fine;
    fail(run->trouble());
    return Status::MapErrors;
}

} // namespace tw::cli
