#include "tests/support/stand_in_game.h"

#include "core/project/probe/tester.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace tw::test {

QString standInPath()
{
    return QFileInfo(STAND_IN_PATH).absoluteFilePath();
}

StandInGame::StandInGame(const QByteArray &truth, const QJsonObject &quirks)
{
    write("main.py", "import arcade\n");
    write("truth.yaml", truth);
    write("quirks.json", QJsonDocument(quirks).toJson());
    write("maps/one.txt", levelBytes({"S *    E", "===  ==="}, "next-map: two.txt\n"));
    write("maps/two.txt", levelBytes({"S  o   E", "========"}));
}

void StandInGame::writeProject(const QByteArray &more) const
{
    write("tilewright.yaml", "command: ['" + standInPath().toUtf8() + "', main.py]\n" + more);
}

probe::Measurement measured(const probe::GameCommand &command, probe::Patience patience)
{
    return probe::Measurement::take(
        {command, command.folder + "/tilewright.yaml", {}, [] { return false; }, {}, patience});
}

Settings settingsOf(const probe::Measurement &measurement)
{
    LoadContext context{{}, {.projectFile = measurement.change.to}};
    context.overrides.arcadeFolder = measurement.arcadeFolder;
    context.files.overlay(measurement.change.to, measurement.change.after);
    return mapOf(measurement.type, {}, {}, context).settings;
}

Result<Trial> tried(const probe::GameCommand &command, const Map &map, probe::Patience patience)
{
    const Solution solution = solve(map, {.deadline = QDeadlineTimer::Forever, .extras = Extra::Margin});
    return probe::Tester(
               command, LoadContext(), [] { return false; }, patience)
        .play(map, [&] { return solution.run; });
}

} // namespace tw::test
