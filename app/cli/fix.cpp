#include "app/cli/checker.h"
#include "app/cli/commands.h"
#include "core/game/game.h"
#include "core/text/diff.h"

#include <QDir>

namespace tw::cli {
namespace {

/// The codes that `before` has more of than `after`.
QString fixedCodes(const QList<Diagnostic> &before, const QList<Diagnostic> &after)
{
    QStringList names;
    for (const Diagnostic &diagnostic : before) {
        const auto count = [&](const QList<Diagnostic> &list) {
            return std::ranges::count(list, diagnostic.code, &Diagnostic::code);
        };
        if (!names.contains(diagnostic.code.toString()) && count(before) > count(after))
            names.append(diagnostic.code.toString());
    }
    return names.join(", ");
}

/// Neither patch nor git apply takes an absolute path, and git none that starts with "./".
QString pathInDiff(const QString &path)
{
    const QString relative = QDir::current().relativeFilePath(QFileInfo(path).absoluteFilePath());
    return relative.startsWith("../") ? QDir::cleanPath(path) : relative;
}

std::optional<Message> fixLevel(const Arguments &arguments, Examined &file, const Candidate &candidate)
{
    const QStringList only = arguments.codes("only");
    const Map corrected = fixed(file.map, [&](const Diagnostic &diagnostic) {
        return only.isEmpty() ? diagnostic.fix == Fix::Safe : only.contains(diagnostic.code.toString());
    });
    if (file.path == u"-" && !arguments.has("diff"))
        print(disarmed(corrected.level.text.bytes()));
    if (corrected.level.text == file.map.level.text)
        return std::nullopt;

    const Examined result{file.path, corrected, diagnose(corrected)};
    const QString names = fixedCodes(file.diagnostics, result.diagnostics);
    if (arguments.has("diff")) {
        print(disarmed(unifiedDiff(pathInDiff(file.path), file.map.level.text, corrected.level.text)));
    } else if (!candidate.wasNamed && !arguments.has("write")) {
        printLine(
            printable(Message::tr("%1: would fix %2 (add --write to do it)").arg(file.path).arg(names).toString()));
        return std::nullopt;
    } else if (file.path != u"-") {
        if (const std::optional<WriteFailure> failure = writeAtomically(file.path, corrected.level.text.bytes()))
            return failure->message;
        printLine(printable(Message::tr("%1: fixed %2").arg(file.path).arg(names).toString()));
    }
    file = result;
    return std::nullopt;
}

} // namespace

Status fix(const QStringList &words)
{
    Arguments arguments(
        "fix [OPTIONS] PATH...",
        Message::tr("Mends what can be mended without moving a tile, then reports as check does.\n"
                    "Files are rewritten in place; a folder only with --write; - goes to standard output."));
    arguments.addFlag("diff", Message::tr("Print a unified diff and write nothing."));
    arguments.addFlag("write", Message::tr("Rewrite the maps in folders too."));
    arguments.addOption(
        "only", "CODE,...",
        Message::tr("Make only these fixes. misspelt-key, and encoding in Windows-1252, must be named."));
    arguments.addFilters();
    if (const std::optional<Status> status = arguments.parse(words, 1))
        return *status;
    const bool outputIsData = arguments.has("diff") || arguments.operands().contains("-");
    const std::unique_ptr<Report> report = outputIsData ? nullptr : Report::named("text");
    return Checker(arguments, report.get()).run(std::bind_front(fixLevel, std::cref(arguments)));
}

} // namespace tw::cli
