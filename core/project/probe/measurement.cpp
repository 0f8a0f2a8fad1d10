#include "core/project/probe/measurement.h"

#include "core/project/draft/draft.h"
#include "core/project/probe/tester.h"

#include <QDir>

namespace tw::probe {

namespace {

/// The project file as it is. A new one starts as a draft, with nothing in it that an experiment can tell better.
Result<FileChange> startingPoint(const QString &path, const GameCommand &command, const FileSystem &files)
{
    if (files.has(path)) {
        const auto text = files.read(path);
        if (!text)
            return text.failure().message;
        if (const auto root = YamlNode::parse(text->lines()); !root)
            return Message::tr("%1 is not valid YAML: %2.").arg(Settings::fileName).arg(root.failure().message);
        return FileChange{path, path, *text, *text};
    }
    ProjectDraft draft = ProjectDraft::of(command.folder, files);
    draft.physics.clear();
    draft.tiles.clear();
    draft.guessed.setFlag(Guessed::Tiles, false);
    return FileChange{.to = path, .after = draft.toText()};
}

} // namespace

Measurement Measurement::take(const Request &request)
{
    const Result<FileChange> start = startingPoint(request.projectFile, request.command, request.context.files);
    if (!start)
        return {.failure = start.failure()};
    LoadContext context{request.context.files, request.context.overrides};
    context.overrides.projectFile = request.projectFile;
    context.files.overlay(request.projectFile, start->after);

    Tester tester(request.command, context, request.isCancelled, request.patience);
    PythonHost &host = tester.host();
    const QList<Map> &models = tester.models();
    if (models.isEmpty() || models.first().format->isOwnGrid())
        return {.failure = Message::tr("There is no platformer or adventure level with a header in %1, from which to "
                                       "learn how the game wants its levels written.")
                               .arg(QDir::toNativeSeparators(request.command.folder))};

    const Probing &probing = *models.first().game->probing;
    Lab lab(host, models, request.progress);
    const Result<LiveLevel, Refusal> plain = lab.begin(probing.plainLevel());
    if (!plain)
        return {.failure = describeGameFailure(plain.failure()), .mayNeedOtherPython = host.mayNeedOtherPython()};
    Findings findings;
    probing.measure(lab, *plain, findings);

    Measurement measurement{models.first().type(), *start, {}, findings.missed, host.failure(), false, host.library()};
    if (!measurement.failure && !findings.controls)
        measurement.failure = Message::tr("How the player moves could not be measured.");
    context.overrides.arcadeFolder = host.library();
    const Result<WrittenFindings> written = writeFindings(findings, measurement.type, start->after, context);
    if (!written)
        return {.failure = written.failure()};
    measurement.change.after = written->text;
    measurement.settings = written->changes;
    // A draft leaves some levels out of its own accord.
    if (const QStringList &excluded = models.first().settings.excluded; start->from.isEmpty() && !excluded.isEmpty())
        measurement.settings.append(
            {Message::tr("Levels that are not checked"), {}, Message::verbatim(excluded.join(", "))});
    measurement.missed += written->missed;
    return measurement;
}

} // namespace tw::probe
