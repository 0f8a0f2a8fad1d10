#pragma once

#include "core/game/play/run.h"
#include "core/verdict.h"

#include <QDir>
#include <QRgb>
#include <QTemporaryDir>
#include <QTest>

namespace tw::test {

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;
QList<std::pair<QString, SuiteMaker>> &suites();

template <class Suite>
bool addSuite(const char *file)
{
    suites().append({file, [] { return std::make_unique<Suite>(); }});
    return true;
}

#define TILEWRIGHT_SUITE(Suite) [[maybe_unused]] const bool has##Suite = tw::test::addSuite<Suite>(__FILE__)

QString sourcePath(const QString &relative);
/// A path from the root, which on Windows has a drive. Nothing need be there.
QString rootPath(const QString &relative);
/// False only under Wine, which has no trash that Qt can use.
bool hasTrash();
Text textOf(const QByteArray &bytes);
QByteArray contentOf(const QString &path);
/// A PNG picture of one colour.
QByteArray pngBytes(int side = 4, QRgb colour = 0xff00ff);
/// Every file in and below the folder, by its path.
QMap<QString, QByteArray> snapshotOf(const QString &folder);
/// The rows of a tab-separated file, by column name.
QList<QHash<QString, QString>> tableOf(const QString &path);

/// A platformer file with the right size for these rows.
QByteArray levelBytes(const QStringList &rows, const QByteArray &header = {});
Map platformerMap(const QByteArray &bytes);
inline Map level(const QStringList &rows, const QByteArray &header = {})
{
    return platformerMap(levelBytes(rows, header));
}
Map ghostMap(const QStringList &rows);
Map monsterMap(const QStringList &rows);
Map shipped(const QString &name);
/// The first example, as an untitled map.
Map example();

QStringList rowsOf(const Map &map);
QStringList codesOf(const Map &map);
QString messagesOf(const Map &map);
Map edited(const Map &map, const Edit &edit);
Map connected(const Map &map, Link link);
Map withPath(const Map &map, Cell from, Cell to);
Map withProperty(const Map &map, std::optional<Cell> cell, const QString &key, const QString &value);

/// The same map in a project, held in memory, whose tilewright.yaml is this.
Map inProject(const Map &map, const QByteArray &projectFile);

/// What a run did at each tick, from tick 0.
struct Trace
{
    QList<Positions> positions;
    QList<Events> events;
    Tally tally;
    Message trouble;

    /// The names of those that change the score or the course of the game.
    QStringList happenings() const;
    std::optional<Tick> first(Event event) const;
};

Trace traceOf(const Map &map, const Replay &replay, RunPlan plan = {});
Trace traceOf(const Map &map, const QByteArray &inputs, RunPlan plan = {});

class Folder : public QTemporaryDir
{
public:
    /// Returns the file's path.
    QString write(const QString &name, const QByteArray &bytes) const;
    QByteArray read(const QString &name) const { return contentOf(filePath(name)); }
    Map open(const QString &name) const;
};

} // namespace tw::test
