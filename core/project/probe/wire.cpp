#include "core/project/probe/wire.h"

#include "core/settings/arcade.h"

#include <QDir>
#include <QJsonArray>

namespace tw::probe {

namespace {

/// The bits of a sprite's flags.
enum SpriteFlag { Listed = 1, Visible = 2, Solid = 4 };

QPointF pointAt(const QJsonArray &numbers, qsizetype first = 0)
{
    return {numbers[first].toDouble(), numbers[first + 1].toDouble()};
}

QJsonArray pairOf(QPointF point)
{
    return {point.x(), point.y()};
}

std::optional<GameError> errorIn(const QJsonValue &value)
{
    constexpr qsizetype longest = 500;
    if (!value.isObject())
        return std::nullopt;
    return GameError{value["message"].toString().simplified().left(longest), value["file"].toString(),
                     value["line"].toInt()};
}

} // namespace

Greeting Greeting::fromJson(const QJsonObject &object)
{
    return {object["protocol"].toInt(), object["version"].toString(), object["library"].toString(),
            errorIn(object["error"])};
}

QJsonObject toJson(const Load &load)
{
    return {{"do", "load"},
            {"level", QString::fromLatin1(load.level.bytes().toHex())},
            {"replace", load.replace == Replace::First ? "first" : "every"},
            {"seed", qint64(load.seed)},
            {"trace", load.traces}};
}

QJsonObject toJson(const Command &command)
{
    QJsonObject object{{"do", "step"}, {"hold", QJsonArray::fromStringList(command.held)}};
    if (command.player)
        object.insert("player", *command.player);
    if (command.aim)
        object.insert("aim", pairOf(*command.aim));
    if (command.place)
        object.insert("place", pairOf(*command.place));
    if (command.draws)
        object.insert("draw", true);
    if (command.watch) {
        QJsonArray sprites;
        std::ranges::copy(*command.watch, std::back_inserter(sprites));
        object.insert("watch", sprites);
    }
    return object;
}

Look ReportReader::lookOf(const QJsonObject &object) const
{
    Look look{object["class"].toString(), object["file"].toString(), {}, pointAt(object["scale"].toArray()), {}};
    // Arcade's own pictures are in resources/assets and resources/system.
    if (const QString resources = m_library + "/resources/"; look.file.startsWith(resources))
        look.file = arcadePrefix.toString() + look.file.sliced(resources.size()).section('/', 1);
    else if (QDir::isAbsolutePath(look.file))
        look.file.clear();
    const QJsonArray frame = object["frame"].toArray();
    look.frame = {frame[0].toInt(), frame[1].toInt(), frame[2].toInt(), frame[3].toInt()};
    for (const QJsonValue corner : object["outline"].toArray())
        look.outline.append(pointAt(corner.toArray()));
    return look;
}

std::optional<Report> ReportReader::read(const QJsonObject &object)
{
    constexpr SpriteId mostSprites = 10'000'000;
    Report report{.openedLevels = object["opened"].toVariant().toStringList(),
                  .error = errorIn(object["error"]),
                  .caught = errorIn(object["caught"]),
                  .hasEnded = object["ended"].toBool()};
    for (const QJsonValue look : object["looks"].toArray())
        report.looks.append(lookOf(look.toObject()));
    m_lookCount += report.looks.size();

    for (const QJsonValue value : object["sprites"].toArray()) {
        const QJsonArray fields = value.toArray();
        const SpriteId id = fields[0].toInt(-1);
        const LookId look = fields[4].toInt(-1);
        const int flags = fields[5].toInt();
        if (id < 0 || id >= mostSprites || look < 0 || look >= m_lookCount)
            return std::nullopt;
        m_sprites.insert(id);
        report.sprites.append({id,
                               {pointAt(fields, 1), fields[3].toDouble(), look, (flags & Listed) != 0,
                                (flags & Visible) != 0, (flags & Solid) != 0}});
    }
    for (const QJsonValue value : object["movers"].toArray()) {
        const QJsonArray fields = value.toArray();
        report.movers.append({fields[0].toInt(-1), pointAt(fields, 1), pointAt(fields, 3)});
        if (!m_sprites.contains(report.movers.last().sprite))
            return std::nullopt;
    }
    return report;
}

} // namespace tw::probe
