#include "app/share/web_page.h"

#include "app/cli/arguments.h"
#include "app/share/game_bundle.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tw {
namespace {

constexpr auto generator = R"(<meta name="generator" content="Tilewright )";
constexpr auto titlePlace = "{{title}}";
constexpr auto gamePlace = "{{game}}";

QString playerPath()
{
    if (const QString named = qEnvironmentVariable("TILEWRIGHT_WEB_PLAYER"); !named.isEmpty())
        return named;
    // Beside the program in a build folder, among its data once installed, and among a bundle's resources.
    const QDir program(QCoreApplication::applicationDirPath());
    for (const QString folder : {".", "../share/tilewright", "../Resources"}) {
        if (QString path = program.filePath(folder + "/web-player.html"); QFileInfo::exists(path))
            return path;
    }
    return {};
}

/// As app/web/page.js reads it. It has no "<", so nothing of the user's can end the element that holds it.
QByteArray gameData(const GameBundle &bundle, const Map &first, const QString &title)
{
    QJsonObject files;
    for (const auto &[path, bytes] : bundle.files.asKeyValueRange())
        files.insert(path, QString::fromLatin1(bytes.toBase64()));
    QJsonArray actions;
    for (const auto &[button, name] :
         {std::pair(Button::Swap, "swap"), {Button::Attack, "attack"}, {Button::Jump, "jump"}}) {
        if (first.game->simulation.actions.testFlag(button))
            actions.append(name);
    }
    // Progress is kept under this, and so outlasts a new version of the game.
    const QByteArray identity = QStringList{title, first.settings.author, first.game->id}.join('\n').toUtf8();
    const QJsonObject game{
        {"id", QString::fromLatin1(QCryptographicHash::hash(identity, QCryptographicHash::Sha1).toHex())},
        {"levels", QJsonArray::fromStringList(bundle.levels)},
        {"actions", actions},
        {"files", files}};
    return QJsonDocument(game).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
}

} // namespace

Result<WebPlayer> WebPlayer::find()
{
    const Message remedy = Message::tr("Every package of Tilewright has it. In a clone, run scripts/build-web-player.");
    const auto page = readBytes(playerPath());
    if (!page)
        return Message::tr("The web player, which a shared game needs, is not installed.").then(remedy);
    if (!page->contains(generator + cli::version().toUtf8() + '"') || !page->contains(gamePlace))
        return Message::tr("The web player is not that of this version of Tilewright.").then(remedy);
    return WebPlayer(*page);
}

std::optional<QString> WebPlayer::buildScript()
{
    const QFileInfo script(QDir(QCoreApplication::applicationDirPath()).filePath("../../scripts/build-web-player"));
    const bool isOurs =
        script.isExecutable() && script.dir().exists("../app/web") && QSysInfo::kernelType() == u"linux";
    return isOurs ? std::optional(script.canonicalFilePath()) : std::nullopt;
}

bool WebPlayer::hasWritten(const QString &path)
{
    constexpr qint64 headBytes = 1024;
    return FileSystem().head(path, headBytes).contains(generator);
}

Result<QByteArray> WebPlayer::pageWith(const QList<Map> &levels, const QString &title) const
{
    qsizetype size = 0;
    for (const int shrinking : {1, 2, 4}) {
        const Result<GameBundle> bundle = GameBundle::of(levels, title, shrinking);
        if (!bundle)
            return bundle.failure();
        // From the end, so that neither is looked for in what the user wrote.
        QByteArray page = m_page;
        const qsizetype titleAt = page.indexOf(titlePlace);
        page.replace(page.indexOf(gamePlace), qsizetype(qstrlen(gamePlace)), gameData(*bundle, levels.first(), title));
        if (titleAt >= 0)
            page.replace(titleAt, qsizetype(qstrlen(titlePlace)), title.toHtmlEscaped().toUtf8());
        size = page.size();
        if (size <= mostPageBytes)
            return page;
    }
    return Message::tr("The page would take %1 MB, and the limit is %2. Use fewer or smaller levels and pictures.")
        .arg(QString::number(double(size) / 1e6, 'f', 1))
        .arg(mostPageBytes / 1'000'000);
}

} // namespace tw
