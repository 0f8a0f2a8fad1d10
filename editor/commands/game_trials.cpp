#include "editor/commands/game_trials.h"

#include "core/files/paths.h"
#include "core/project/probe/tester.h"
#include "core/verdict.h"
#include "editor/commands/game_consent.h"
#include "editor/commands/saving.h"
#include "editor/dialogs/question.h"

#include <QtConcurrentRun>

namespace tw {

using namespace std::chrono_literals;

namespace {

Message nameInBatch(const QStringList &paths, qsizetype index)
{
    const QString name = printable(QFileInfo(paths[index]).fileName());
    if (paths.size() == 1)
        return Message::verbatim(name);
    return Message::tr("%1 (%2 of %3)").arg(name).arg(index + 1).arg(paths.size());
}

} // namespace

GameTrials::GameTrials(const CommandContext &context)
    : QObject(context.window), m_context(context), m_results(context.documents.project()), m_job(0ms)
{
}

void GameTrials::tryLevel(Document &document)
{
    if (isOnDisk(document.map().path) || Saving(m_context, document).ensureSaved())
        start(Map(document.map()), {document.map().path});
}

void GameTrials::tryAll(const Map &model)
{
    QStringList paths;
    for (const LevelSummary &level : m_context.documents.project().levels()) {
        if (level.type == model.type() && !level.isSetAside)
            paths.append(level.path);
    }
    start(Map(model), paths.isEmpty() ? QStringList{model.path} : paths);
}

void GameTrials::cancel()
{
    m_job.cancel();
    setProgress({});
}

void GameTrials::start(const Map &model, const QStringList &paths)
{
    const std::optional<probe::GameCommand> command = agreedCommandFor(m_context, model);
    if (!command)
        return;
    setProgress(Message::tr("Starting your game…"));
    m_job.request(std::bind_front(&GameTrials::work, this,
                                  Batch{model, *command, paths, m_context.documents.project().context()}));
}

/// Runs on the worker, and touches this object only in what it delivers.
void GameTrials::work(const Batch &batch, QPromise<BackgroundJob::Delivery> &promise)
{
    const auto isCancelled = [&] { return promise.isCanceled(); };
    const auto say = [&](const Message &doing) { promise.addResult([this, doing] { setProgress(doing); }); };
    const QString &folder = batch.command.folder;
    const probe::GameCode code = probe::GameCode::of(folder);
    const LoadContext context = batch.context.withCache();
    probe::Tester tester(batch.command, context, isCancelled);

    for (qsizetype index = 0; index < batch.paths.size() && !isCancelled(); ++index) {
        const Result<Map> map = loadMap(batch.model.type(), batch.paths[index], context);
        if (!map || probe::gameFolderOf(*map, folder) != folder)
            continue;
        const Message name = nameInBatch(batch.paths, index);
        say(Message::tr("Loading %1 in your game…").arg(name));
        std::atomic<bool> isRunWanted = true;
        const Budget budget{.deadline = QDeadlineTimer(10s),
                            .isCancelled = [&] { return isCancelled() || !isRunWanted; },
                            .extras = Extra::Margin};
        QFuture<Solution> solving = QtConcurrent::run([&] { return solve(*map, budget); });
        const auto awaitRun = [&] {
            say(Message::tr("Solving %1…").arg(name));
            return solving.result().run;
        };
        const Result<Trial> trial = tester.play(*map, awaitRun, [&](int tries) {
            say(Message::tr("Playing %1 in your game: run %2…").arg(name).arg(tries));
        });
        isRunWanted = false;
        solving.waitForFinished();
        if (tester.isHopeless()) {
            promise.addResult(
                std::bind_front(&GameTrials::giveUp, this, batch, trial.failure(), tester.host().mayNeedOtherPython()));
            return;
        }
        promise.addResult(
            [this, path = map->path,
             entry = TrialResults::Entry{folder, code.stampOf(map->level.text), trial, code.settingsStamp}] {
                m_results.add(path, entry);
                emit levelTried(path);
            });
    }
    say({});
}

void GameTrials::giveUp(const Batch &batch, const Message &why, bool mayNeedOtherPython)
{
    setProgress({});
    // Later, so that no dialog's event loop runs within the job's delivery.
    QTimer::singleShot(0, this, [=, this] {
        if (!mayNeedOtherPython)
            tell(m_context.window, printable(why.toString()));
        else if (offerOtherPython(m_context.window, batch.command.folder, why))
            start(batch.model, batch.paths);
    });
}

void GameTrials::setProgress(const Message &progress)
{
    m_progress = progress.toString();
    emit progressChanged();
}

} // namespace tw
