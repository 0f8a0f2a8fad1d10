#include "editor/commands/recovering.h"

#include "core/text/diff.h"
#include "editor/dialogs/question.h"

namespace tw {

Recovering::Recovering(const CommandContext &context)
    : m_context(context), m_leftovers(context.documents.recovery().claim())
{
}

void Recovering::settleSteps()
{
    for (const InterruptedStep &step : std::as_const(m_leftovers.steps))
        settle(step);
}

void Recovering::settle(const InterruptedStep &step)
{
    enum { TakeBack, Finish };
    const FileChanges &changes = step.entry.changes;
    const Remainder back = remainderOf(inverseOf(changes));
    const Remainder onward = remainderOf(changes);
    const QString folder = QFileInfo(changes.value(0).deletes() ? changes.value(0).from : changes.value(0).to).path();
    const Message question =
        Message::tr("Tilewright was stopped in the middle of “%1”, in %2.")
            .arg(step.entry.name)
            .arg(QDir::toNativeSeparators(folder))
            .then(Message::tr("Files changed so far: %1 of %2.").arg(back.changes.size()).arg(changes.size()));
    std::optional<int> answer = TakeBack;
    if (!back.changes.isEmpty())
        answer = ask(m_context.window, question.toString(), {{tr("Take It &Back")}, {tr("&Finish It")}},
                     tr("Ask Next Time"));
    if (!answer)
        return;

    const Remainder &chosen = *answer == Finish ? onward : back;
    if (const std::optional<Message> failure = applyChanges(chosen.changes))
        return tell(m_context.window, failure->toString());
    QFile::remove(step.notePath);
    if (*answer == Finish)
        carryWorkThrough(changes);
    if (!chosen.changedSince.isEmpty()) {
        constexpr qsizetype mostListed = 20;
        tell(m_context.window,
             tr("These files have been changed since, and were left alone:") + "\n\n"
                 + QDir::toNativeSeparators(chosen.changedSince.mid(0, mostListed).join('\n')));
    }
}

/// The copies of unsaved work are from before the step.
void Recovering::carryWorkThrough(const FileChanges &changes)
{
    for (RecoveredFile &work : m_leftovers.files) {
        const auto change = std::ranges::find(changes, work.path, &FileChange::from);
        if (work.path.isEmpty() || change == changes.end() || change->deletes())
            continue;
        work.path = change->to;
        const std::optional<Text> merged = mergeLines(change->before, work.text, change->after);
        if (merged && work.baseDigest == DiskFile::digestOf(change->before)) {
            work.text = *merged;
            work.baseDigest = DiskFile::digestOf(change->after);
        }
    }
}

bool Recovering::offerWork()
{
    enum { Recover, Discard };
    QStringList names;
    for (const RecoveredFile &work : std::as_const(m_leftovers.files))
        names.append(work.path.isEmpty() ? Document::tr("Untitled") : QDir::toNativeSeparators(work.path));
    std::optional<int> answer = Discard;
    if (!names.isEmpty())
        answer = ask(m_context.window,
                     tr("Tilewright did not close properly, and this work was not saved:") + "\n\n" + names.join('\n'),
                     {{tr("Recover")}, {tr("Discard"), QMessageBox::DestructiveRole}}, tr("Ask Next Time"));
    if (answer == Recover) {
        for (const RecoveredFile &work : std::as_const(m_leftovers.files))
            restore(work);
    }
    if (answer)
        m_context.documents.recovery().discardClaimed();
    return answer == Recover;
}

/// The work becomes an edit on top of the file as it now is, so Undo shows the saved version.
void Recovering::restore(const RecoveredFile &work)
{
    DocumentManager &documents = m_context.documents;
    Document *document = documents.documentAt(work.path);
    if (!document) {
        const Result<Map> saved = loadMap(work.type, work.path, documents.project().diskContext());
        if (saved && !saved->level.refusal)
            document = &documents.add(*saved);
    }
    if (!document || document->isModified()) {
        const QString folder = work.path.isEmpty() ? work.folder : QFileInfo(work.path).path();
        document = &documents.add(mapOf(work.type, work.text, {}, documents.project().untitledContext(folder)));
        document->file().markUnsaved();
    }
    document->replaceText(work.text, tr("Recover"));
    // If the file has changed since the crash, saving must not replace it unasked.
    document->file().assumeBase(work.baseDigest);
    documents.setCurrent(document);
}

} // namespace tw
