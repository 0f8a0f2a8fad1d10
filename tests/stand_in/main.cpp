// Stands in for Python with the probe in it, and speaks docs/development/probe.md over our own simulation.
//
// Its game is the project file "truth.yaml" in the working folder. "quirks.json" there may hold:
//   "title": true       it waits for Enter before it reads a level
//   "greeting": {...}   these keys replace those of its first line
//   "stops": true       a win or a loss only stops it, as a last screen would
//   "flood": true       it prints a megabyte with each load
//   "child": PATH       it starts a child, which appends to that file for as long as it lives
//   "fault": "hang" | "crash" | "garble", in any level that has the character "at"

#include "core/catalog.h"
#include "core/game/checks/common_checks.h"
#include "tests/stand_in/simulated_level.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QThread>

#include <iostream>

namespace tw::test {
namespace {

void send(const QJsonObject &reply)
{
    std::cout << QJsonDocument(reply).toJson(QJsonDocument::Compact).constData() << '\n' << std::flush;
}

[[noreturn]] void beatForEver(const QString &path)
{
    for (QFile file(path);; QThread::msleep(10)) {
        if (file.open(QIODevice::Append))
            file.write(".");
        file.close();
    }
}

class StandIn
{
public:
    explicit StandIn(QJsonObject quirks) : m_quirks(std::move(quirks)) {}

    QJsonObject answer(const QJsonObject &request)
    {
        if (request["do"] == "load") {
            m_load = request;
            m_level.reset();
            m_isAtTitle = m_quirks["title"].toBool();
            return m_isAtTitle ? QJsonObject() : readLevel();
        }
        if (m_isAtTitle) {
            m_isAtTitle = !request["hold"].toArray().contains("ENTER");
            return m_isAtTitle ? QJsonObject() : readLevel();
        }
        return m_level ? play(request) : QJsonObject{{"ended", true}};
    }

private:
    QJsonArray opening(int index) const { return {m_load["levels"][index]}; }

    QJsonObject readLevel()
    {
        const QByteArray bytes = QByteArray::fromHex(m_load["level"].toString().toLatin1());
        misbehaveAt(bytes);
        std::ignore = writeAtomically("scores.txt", "A game writes into its folder.");

        const LoadContext context{{}, {.projectFile = QDir().absoluteFilePath("truth.yaml")}};
        const Map map = mapOf(mainType(), *Text::fromBytes(bytes), {}, context);
        const bool knowsAll = std::ranges::all_of(
            countTiles(map.grid()).keys(), [&](Tile tile) { return tile == emptyTile || map.tiles().find(tile); });
        if (bytes.contains('\r') || !knowsAll) {
            const QJsonObject error{{"message", "ValueError: <b>bad</b> character"}, {"file", "main.py"}, {"line", 7}};
            return {{"opened", opening(0)}, {"ended", true}, {"error", error}};
        }
        QJsonObject report = m_level.emplace(map).report();
        report.insert("opened", opening(0));
        return report;
    }

    void misbehaveAt(const QByteArray &level) const
    {
        if (m_quirks["flood"].toBool())
            std::cerr << std::string(size_t(1) << 20, 'x');
        if (!level.sliced(level.indexOf("---")).contains(m_quirks["at"].toString("S").toUtf8()))
            return;
        if (m_quirks["fault"] == "hang")
            QThread::sleep(3600);
        if (m_quirks["fault"] == "garble")
            std::cout << "Hello!\n";
        if (m_quirks["fault"] == "crash") {
            std::cerr << "\nSegmentation fault\n";
            std::_Exit(1);
        }
    }

    /// A win leads to another level, and a loss to this one again.
    QJsonObject play(const QJsonObject &request)
    {
        if (m_level->outcome() != Outcome::Playing)
            return {};
        m_level->step(request);
        QJsonObject report = m_level->report();
        if (m_level->outcome() != Outcome::Playing && !m_quirks["stops"].toBool()) {
            report.insert("opened", opening(m_level->outcome() == Outcome::Won ? 1 : 0));
            m_level.reset();
        }
        return report;
    }

    QJsonObject m_quirks;
    QJsonObject m_load;
    bool m_isAtTitle = false;
    std::optional<SimulatedLevel> m_level;
};

void serve()
{
    const auto bytes = readBytes("quirks.json");
    const QJsonObject quirks = QJsonDocument::fromJson(bytes ? *bytes : QByteArray()).object();
    QProcess child;
    if (const QString beats = quirks["child"].toString(); !beats.isEmpty()) {
        child.start(QCoreApplication::applicationFilePath(), {"--beat", beats});
        while (!QFileInfo::exists(beats))
            QThread::msleep(5);
    }
    QVariantMap greeting{{"protocol", 1}, {"engine", "Stand-in"}, {"version", "1"}, {"library", QDir::currentPath()}};
    greeting.insert(quirks["greeting"].toObject().toVariantMap());
    send(QJsonObject::fromVariantMap(greeting));

    StandIn game(quirks);
    for (std::string line; std::getline(std::cin, line);)
        send(game.answer(QJsonDocument::fromJson(QByteArray::fromStdString(line)).object()));
}

} // namespace
} // namespace tw::test

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    std::ios::sync_with_stdio(false);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == u"--beat")
        tw::test::beatForEver(arguments.value(2));
    tw::test::serve();
}
