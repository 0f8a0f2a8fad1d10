#include "app/player/records.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace tw {
namespace {

Message damagedFile(const QString &path, const Message &cause)
{
    return Message::tr("%1 is damaged.").arg(QDir::toNativeSeparators(path)).then(cause);
}

class SideFileRecords final : public Records
{
public:
    SideFileRecords(const SideFiles &sideFiles, QString folder) : m_sideFiles(sideFiles), m_folder(std::move(folder)) {}

    Preferences preferences() const override { return m_sideFiles.preferences(textOf(Item::Preferences)); }
    Scores scores() const override { return m_sideFiles.scores(textOf(Item::Scores)); }

    std::optional<Message> damage(Item item) const override
    {
        const QString path = pathOf(item);
        if (!QFileInfo::exists(path))
            return std::nullopt;
        const auto text = readText(path);
        if (!text)
            return text.failure().message;
        const QList<Diagnostic> problems = m_sideFiles.check(path, *text, {});
        if (problems.isEmpty())
            return std::nullopt;
        return damagedFile(
            path, Message::tr("Line %1: %2").arg(problems.first().place.text.line + 1).arg(problems.first().message));
    }

    std::optional<WriteFailure> write(const Preferences &preferences) const override
    {
        return writeAtomically(pathOf(Item::Preferences),
                               m_sideFiles.withPreferences(textOf(Item::Preferences), preferences).bytes());
    }

    std::optional<WriteFailure> write(const Scores &scores) const override
    {
        return writeAtomically(pathOf(Item::Scores), m_sideFiles.scoreFile(scores).bytes());
    }

private:
    QString pathOf(Item item) const
    {
        return m_sideFiles.pathIn(m_folder, item == Item::Scores ? SideFiles::Kind::Scores : SideFiles::Kind::Options);
    }

    Text textOf(Item item) const
    {
        const auto text = readText(pathOf(item));
        return text ? *text : Text();
    }

    const SideFiles &m_sideFiles;
    QString m_folder;
};

/// {"version": 1, "preferences": {game id: {...}}, "scores": {level's path: [...]}, "journeys": {level's path: {...}}}
class UserRecords final : public Records
{
public:
    UserRecords(QString gameId, QString level) : m_gameId(std::move(gameId)), m_level(std::move(level)) {}

    Preferences preferences() const override
    {
        const QJsonObject stored = root().value("preferences")[m_gameId].toObject();
        Preferences read{stored["name"].toString(), stored["sound"].toBool(true)};
        const QJsonObject options = stored["options"].toObject();
        for (auto option = options.begin(); option != options.end(); ++option)
            read.options.insert(option.key(), option->toInt());
        return read;
    }

    Scores scores() const override
    {
        Scores read;
        for (const auto &score : root().value("scores")[m_level].toArray())
            read =
                withScore(read, {score.toObject().value("name").toString(), score.toObject().value("points").toInt()});
        return read;
    }

    std::optional<Message> damage(Item) const override
    {
        if (!QFileInfo::exists(path()) || root().value("version") == formatVersion)
            return std::nullopt;
        return damagedFile(path(), Message::tr("It is not valid JSON, or is from a later version of Tilewright."));
    }

    std::optional<WriteFailure> write(const Preferences &preferences) const override
    {
        QJsonObject options;
        for (auto option = preferences.options.begin(); option != preferences.options.end(); ++option)
            options.insert(option.key(), *option);
        return store(
            "preferences", m_gameId,
            QJsonObject{{"name", preferences.playerName}, {"sound", preferences.hasSound}, {"options", options}});
    }

    std::optional<WriteFailure> write(const Scores &scores) const override
    {
        QJsonArray list;
        for (const Score &score : scores)
            list.append(QJsonObject{{"name", score.name}, {"points", score.points}});
        return store("scores", m_level, list);
    }

    Journey journey() const override
    {
        const QJsonObject stored = root().value("journeys")[m_level].toObject();
        Journey journey{stored["reached"].toVariant().toStringList(), stored["last"].toString()};
        if (stored.contains("score"))
            journey.tally = {std::max(stored["score"].toInt(), 0), std::max(stored["lives"].toInt(), 1)};
        return journey;
    }

    void keep(const Journey &journey) const override
    {
        QJsonObject stored{{"reached", QJsonArray::fromStringList(journey.reached)}, {"last", journey.last}};
        if (journey.tally) {
            stored["score"] = journey.tally->score;
            stored["lives"] = journey.tally->lives;
        }
        if (!damage(Item::Scores))
            store("journeys", m_level, stored);
    }

private:
    static constexpr int formatVersion = 1;

    static QString path()
    {
        return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/tilewright/player.json";
    }

    static QJsonObject root()
    {
        const auto bytes = readBytes(path());
        return bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    }

    static std::optional<WriteFailure> store(const QString &section, const QString &key, const QJsonValue &value)
    {
        QJsonObject all = root();
        QJsonObject entries = all.value(section).toObject();
        entries.insert(key, value);
        all.insert(section, entries);
        all.insert("version", formatVersion);
        QFileInfo(path()).dir().mkpath(".");
        return writeAtomically(path(), QJsonDocument(all).toJson());
    }

    QString m_gameId;
    QString m_level;
};

} // namespace

std::unique_ptr<Records> Records::of(const Game &game, const QString &levelPath)
{
    if (game.sideFiles)
        return std::make_unique<SideFileRecords>(*game.sideFiles, QFileInfo(levelPath).path());
    return std::make_unique<UserRecords>(game.id, identityOf(levelPath));
}

Scores withScore(Scores scores, const Score &score)
{
    scores.insert(std::ranges::upper_bound(scores, score.points, std::greater(), &Score::points), score);
    return scores.mid(0, scoresKept);
}

} // namespace tw
