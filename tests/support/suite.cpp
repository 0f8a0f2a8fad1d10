#include "tests/support/suite.h"

#include "core/catalog.h"
#include "core/games/platformer/sim/behaviour.h"
#include "core/project/folder.h"

#include <QBuffer>
#include <QImage>

namespace tw::test {

QList<std::pair<QString, SuiteMaker>> &suites()
{
    static QList<std::pair<QString, SuiteMaker>> all;
    return all;
}

QString rootPath(const QString &relative)
{
    return QDir::root().filePath(relative);
}

bool hasTrash()
{
#ifdef Q_OS_WIN
    const Folder folder;
    return QFile::moveToTrash(folder.write("probe.txt", {}));
#else
    return true;
#endif
}

QString sourcePath(const QString &relative)
{
    return QDir(QFileInfo(SOURCE_FOLDER).absoluteFilePath()).filePath(relative);
}

Text textOf(const QByteArray &bytes)
{
    return *Text::fromBytes(bytes);
}

QByteArray contentOf(const QString &path)
{
    const auto bytes = readBytes(path);
    return bytes ? *bytes : "(unreadable)";
}

QByteArray pngBytes(int side, QRgb colour)
{
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(QColor(colour));
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QMap<QString, QByteArray> snapshotOf(const QString &folder)
{
    QMap<QString, QByteArray> files;
    for (const QString &path : FolderListing::of(folder).files)
        files.insert(path, contentOf(path));
    return files;
}

QList<QHash<QString, QString>> tableOf(const QString &path)
{
    const QStringList lines = textOf(contentOf(path)).lines();
    const QStringList names = lines.first().split('\t');
    QList<QHash<QString, QString>> rows;
    for (const QString &line : lines.sliced(1)) {
        rows.emplace_back();
        for (int column = 0; column < sizeOf(names); ++column)
            rows.last().insert(names[column], line.section('\t', column, column));
    }
    return rows;
}

QByteArray levelBytes(const QStringList &rows, const QByteArray &header)
{
    return QString("width: %1\nheight: %2\n").arg(Grid::fromStrings(rows).width()).arg(rows.size()).toUtf8() + header
        + "---\n" + rows.join('\n').toUtf8() + "\n---\n";
}

Map platformerMap(const QByteArray &bytes)
{
    return mapOf(typeWithKey("platformer"), textOf(bytes));
}

Map ghostMap(const QStringList &rows)
{
    return mapOf(typeWithKey("ghost-maze"), Text::fromLines(rows));
}

Map monsterMap(const QStringList &rows)
{
    const MapType type = typeWithKey("monster-maze");
    return mapOf(type, type.format->compose(Grid::fromStrings(rows)));
}

Map shipped(const QString &name)
{
    return *openMap(sourcePath("maps/" + name), {});
}

Map example()
{
    return platformerMap(contentOf(sourcePath("maps/map1.txt")));
}

QStringList rowsOf(const Map &map)
{
    QStringList rows;
    for (int row = 0; row < map.grid().height(); ++row)
        rows.append(toString(map.grid().row(row)));
    return rows;
}

QStringList codesOf(const Map &map)
{
    QStringList names;
    for (const Diagnostic &diagnostic : diagnose(map))
        names.append(diagnostic.code.toString());
    names.removeDuplicates();
    return names;
}

QString messagesOf(const Map &map)
{
    QStringList messages;
    for (const Diagnostic &diagnostic : diagnose(map))
        messages.append(diagnostic.message.toString());
    return messages.join('\n');
}

Map edited(const Map &map, const Edit &edit)
{
    const Result<Edited> result = applyEdit(map, edit);
    return map.withText(result ? result->text : textOf(result.failure().toString().toUtf8()));
}

Map connected(const Map &map, Link link)
{
    return edited(map, *map.headerFeatures().links->connect(map, link));
}

Map withPath(const Map &map, Cell from, Cell to)
{
    return edited(map, *map.game->paths->set(map, from, to));
}

Map withProperty(const Map &map, std::optional<Cell> cell, const QString &key, const QString &value)
{
    return edited(map, *map.headerFeatures().properties->set(map, cell, key, value));
}

Map inProject(const Map &map, const QByteArray &projectFile)
{
    LoadContext context{FileSystem::inMemory()};
    context.files.overlay("/game/tilewright.yaml", textOf(projectFile));
    return map.relocated("/game/level.txt", context);
}

QStringList Trace::happenings() const
{
    const QList<Event> telling{events::coin, events::lose,       events::win,     events::nextMap,
                               events::kill, events::switchFlip, events::gameOver};
    QStringList names;
    for (const Events &tick : events) {
        for (const Event event : tick) {
            if (telling.contains(event))
                names.append(event.toString());
        }
    }
    return names;
}

std::optional<Tick> Trace::first(Event event) const
{
    const auto tick = std::ranges::find_if(events, [&](const Events &each) { return each.contains(event); });
    return tick == events.end() ? std::nullopt : std::optional(Tick(tick - events.begin()));
}

Trace traceOf(const Map &map, const Replay &replay, RunPlan plan)
{
    plan.start.seed = replay.seed;
    Run run = *Run::begin(map, std::move(plan));
    Trace trace{{run.session().positions()}, {Events()}, {}, {}};
    for (const Input input : replay.inputs()) {
        if (run.isOver())
            break;
        trace.events.append(run.step(input));
        trace.positions.append(run.session().positions());
    }
    trace.tally = run.session().tally();
    trace.trouble = run.trouble();
    return trace;
}

Trace traceOf(const Map &map, const QByteArray &inputs, RunPlan plan)
{
    return traceOf(map, *Replay::parse(textOf(inputs)), std::move(plan));
}

QString Folder::write(const QString &name, const QByteArray &bytes) const
{
    const QString file = filePath(name);
    QFileInfo(file).dir().mkpath(".");
    if (writeAtomically(file, bytes))
        qFatal("Cannot write a test's file.");
    return file;
}

Map Folder::open(const QString &name) const
{
    return *openMap(filePath(name), {});
}

} // namespace tw::test
