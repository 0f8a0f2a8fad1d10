#include "core/project/probe/game_command.h"

#include "core/project/draft/draft.h"
#include "core/project/probe/game_code.h"
#include "core/project/programs.h"

#include <QDir>
#include <QRegularExpression>

namespace tw::probe {

namespace {

/// main.py, or else the file nearest the top that starts a main loop. Empty if there is none.
QString mainScriptIn(const QString &folder)
{
    static const QRegularExpression startsLoop(R"(\b(arcade|window)\.run\()");
    const FileSystem disk;
    if (disk.hasFile(QDir(folder).filePath("main.py")))
        return "main.py";
    QString script;
    for (const SourceLine &line : readPythonSource(disk, folder, codeFilesIn(folder))) {
        if (line.code.contains(startsLoop) && (script.isEmpty() || line.file.count('/') < script.count('/')))
            script = line.file;
    }
    return script;
}

} // namespace

Result<GameCommand> GameCommand::of(const QString &folder, const QStringList &command, const QString &python)
{
    GameCommand game{QDir(folder).absolutePath(), {}, {}};
    if (command.isEmpty()) {
        game.interpreter = pythonCommandIn(game.folder);
        game.script = {mainScriptIn(game.folder)};
        if (game.script.first().isEmpty())
            return Message::tr(
                       "There is no main.py in %1. Only a game written for Python Arcade can be asked; if yours "
                       "starts from another file, name it in “command”.")
                .arg(QDir::toNativeSeparators(game.folder));
    } else {
        const auto script = std::ranges::find_if(command, [](const QString &word) { return word.endsWith(".py"); });
        if (script == command.end())
            return Message::tr(
                "The project's command runs no .py file. Only a game written for Python Arcade can be asked.");
        game.interpreter =
            script == command.begin() ? pythonCommandIn(game.folder) : QStringList(command.begin(), script);
        game.script = {script, command.end()};
        // A whole path would run the original, and not the copy.
        game.script.first() = QDir(game.folder).relativeFilePath(QDir(game.folder).absoluteFilePath(*script));
        if (game.script.first().startsWith("../"))
            return Message::tr("The game runs in a copy of %1, and its script %2 is not in there.")
                .arg(QDir::toNativeSeparators(game.folder))
                .arg(*script);
    }
    if (!python.isEmpty())
        game.interpreter = {python};
    else if (game.interpreter.first() == u"uv" && findProgram("uv", game.folder).isEmpty())
        game.interpreter = {interpreterIn(game.folder)};
    return game;
}

QString gameFolderOf(const Map &map, const QString &root)
{
    return map.settings.path.isEmpty() ? root : QFileInfo(map.settings.path).absolutePath();
}

} // namespace tw::probe
