#include "core/project/history/history.h"

#include "core/files/file_system.h"
#include "core/project/order/broken_link.h"
#include "core/text/diff.h"

#include <QFileInfo>

namespace tw {

namespace {

Message unsavedOnSameLines(const QString &path)
{
    return Message::tr("“%1” has unsaved changes on the same lines. Save it first.").arg(QFileInfo(path).fileName());
}

/// Takes out the edits of a file that came after its last step of any other kind. They keep their order.
Steps takeLatestEdits(Steps &steps, FileId file)
{
    Steps edits;
    for (qsizetype index = steps.size() - 1; index >= 0; --index) {
        if (!steps[index].parts.contains(file))
            continue;
        if (steps[index].kind != Step::Kind::Edit)
            break;
        edits.prepend(steps.takeAt(index));
    }
    return edits;
}

} // namespace

History::History(Journal journal, QObject *parent) : QObject(parent), m_journal(std::move(journal)) {}

FileId History::open(const QString &path, const Text &text)
{
    const FileId id = path.isEmpty() ? addFile({}) : fileAt(path, text);
    m_files[id] = {.path = path, .text = text, .isOpen = true};
    return id;
}

void History::close(FileId file)
{
    const auto touchesIt = [file](const Step &step) { return step.parts.contains(file); };
    m_files[file].isOpen = false;
    m_sinceLatestStep.invalidate();
    if (m_files[file].path.isEmpty()) {
        m_done.removeIf(touchesIt);
        m_undone.removeIf(touchesIt);
    }
    if (std::ranges::none_of(m_done, touchesIt) && std::ranges::none_of(m_undone, touchesIt)) {
        m_fileIds.removeIf([file](const auto &entry) { return entry.value() == file; });
        m_files.remove(file);
    }
}

FileId History::openCopy(FileId file, const QString &path)
{
    const Text present = textOf(file);
    const Steps done = takeLatestEdits(m_done, file);
    const Steps undone = takeLatestEdits(m_undone, file);
    Text start = present;
    std::for_each(done.rbegin(), done.rend(),
                  [&](const Step &edit) { start = edit.parts.first().patch.reverted(start); });
    forgetRedoAfter(record({}, {{file, start}}));
    close(file);

    const FileId copy = open(path, start);
    forgetRedoAfter(record({}, {{copy, present}}));
    const auto handOver = [copy](Step edit) {
        edit.parts = {{copy, edit.parts.first()}};
        return edit;
    };
    std::ranges::transform(done, std::back_inserter(m_done), handOver);
    std::ranges::transform(undone, std::back_inserter(m_undone), handOver);
    return copy;
}

StepId History::latestStepOf(FileId file) const
{
    const auto latest =
        std::find_if(m_done.rbegin(), m_done.rend(), [file](const Step &step) { return step.parts.contains(file); });
    return latest == m_done.rend() ? StepId::None : latest->id;
}

void History::edit(FileId file, const Text &text, const StepLabel &label)
{
    if (m_files.value(file).isOpen)
        push(Step::Kind::Edit, label, {{file, text}});
}

bool History::forgetEditsSince(FileId file, const Text &text)
{
    Steps kept = m_done;
    Text earlier = textOf(file);
    for (qsizetype index = kept.size() - 1; index >= 0 && !earlier.hasBytesOf(text); --index) {
        if (kept[index].kind != Step::Kind::Edit || !kept[index].parts.contains(file))
            continue;
        Result<Steps, Conflict> reordered = withFirstStepLast(kept.sliced(index), [&](FileId) { return earlier; });
        if (!reordered)
            return false;
        earlier = reordered->takeLast().parts.first().patch.reverted(earlier);
        kept.remove(index, kept.size() - index);
        kept.append(*reordered);
    }
    if (!earlier.hasBytesOf(text))
        return false;
    if (kept.size() < m_done.size()) {
        m_done = kept;
        forgetRedoAfter(record({}, {{file, earlier}}));
        announce({{file, earlier}});
    }
    return true;
}

std::optional<Message> History::write(const FileChanges &changes, const StepLabel &label)
{
    const Result<FileChanges> current = rebased(changes);
    if (!current)
        return current.failure();
    Updates updates;
    for (const FileChange &change : *current) {
        const FileId file = change.creates() ? fileToCreate(change.to) : fileAt(change.from, change.before);
        const std::optional<Text> text =
            change.deletes() ? Text() : mergeLines(change.before, textOf(file), change.after);
        if (!text)
            return unsavedOnSameLines(change.from);
        updates.append({file, *text, change});
    }
    if (std::optional<Message> failure = writeUpdates(label.name, updates))
        return failure;
    if (!updates.isEmpty())
        push(Step::Kind::Write, label, updates);
    return std::nullopt;
}

const Step *History::next(Direction direction, const Scope &scope) const
{
    const std::optional<qsizetype> index = nextIndex(direction, scope);
    const Steps &steps = direction == Direction::Undo ? m_done : m_undone;
    return index ? &steps.at(*index) : nullptr;
}

std::optional<QString> History::nextName(Direction direction, const Scope &scope) const
{
    const Step *step = next(direction, scope);
    return step ? std::optional(step->label.name) : std::nullopt;
}

std::optional<History::Obstacle> History::take(Direction direction, const Scope &scope, BrokenLinks brokenLinks)
{
    const std::optional<qsizetype> index = nextIndex(direction, scope);
    if (!index)
        return std::nullopt;
    Steps &source = stepsToTake(direction);
    catchUpWithDisk(source[*index].parts.keys());

    Result<Steps, Conflict> reordered =
        withFirstStepLast(source.sliced(*index), [this](FileId file) { return textOf(file); });
    if (!reordered)
        return obstacleOf(source[*index + reordered.failure().step], reordered.failure().file, direction);
    const Step step = reordered->takeLast();
    const Result<Updates> updates = updatesReverting(step);
    if (!updates)
        return Obstacle{updates.failure()};
    if (brokenLinks == BrokenLinks::Refuse && !step.label.relinkedFolder.isEmpty()) {
        if (const std::optional<Message> link = linkBrokenBy(changesOnDisk(*updates), step.label.relinkedFolder))
            return Obstacle{.message = *link, .isBrokenLink = true};
    }
    if (const std::optional<Message> failure = writeUpdates(step.label.name, *updates))
        return Obstacle{*failure};

    source.remove(*index, source.size() - *index);
    source.append(*reordered);
    stepsToTake(direction == Direction::Undo ? Direction::Redo : Direction::Undo).append(record(step, *updates));
    m_sinceLatestStep.invalidate();
    announce(*updates);
    return std::nullopt;
}

void History::skip(Direction direction, const Scope &scope)
{
    if (const std::optional<qsizetype> index = nextIndex(direction, scope)) {
        Step &step = stepsToTake(direction)[*index];
        step.kind = Step::Kind::Fixed;
        step.label.relinkedFolder.clear();
        emit changed();
    }
}

FileId History::addFile(const QString &path)
{
    const FileId id{++m_lastId};
    m_files.insert(id, {path});
    if (!path.isEmpty())
        m_fileIds.insert(entryIdentityOf(path), id);
    return id;
}

/// For a file that is on the disk with this text.
FileId History::fileAt(const QString &path, const Text &text)
{
    const auto known = m_fileIds.constFind(entryIdentityOf(path));
    if (known == m_fileIds.cend() || m_files[*known].isDeleted) {
        const FileId id = addFile(path);
        m_files[id].text = text;
        return id;
    }
    catchUp(*known, text);
    return *known;
}

/// A file that is made where one was deleted is that one again, so that the two steps keep their order.
FileId History::fileToCreate(const QString &path)
{
    const auto known = m_fileIds.constFind(entryIdentityOf(path));
    const FileId id = known != m_fileIds.cend() && m_files[*known].isDeleted ? *known : addFile(path);
    m_files[id].isDeleted = true;
    return id;
}

/// Records another program's change to a closed file. It goes in both lists, so that Undo and Redo work round it.
void History::catchUp(FileId file, const Text &text)
{
    if (m_files[file].isOpen || textOf(file).hasBytesOf(text))
        return;
    const Step foreign = record({.kind = Step::Kind::Fixed, .id = StepId{++m_lastId}}, {{file, text}});
    m_done.append(foreign);
    m_undone.append(foreign);
}

void History::catchUpWithDisk(const QList<FileId> &files)
{
    for (const FileId id : files) {
        const File &file = m_files[id];
        if (file.isOpen || file.isDeleted)
            continue;
        if (const auto text = FileSystem().read(file.path))
            catchUp(id, *text);
    }
}

bool History::isInScope(const Step &step, const Scope &scope) const
{
    if (step.kind == Step::Kind::Fixed)
        return false;
    if (scope.file && step.parts.contains(*scope.file))
        return true;
    if (step.kind != Step::Kind::Write || !scope.includesPath)
        return false;
    return std::any_of(step.parts.keyValueBegin(), step.parts.keyValueEnd(), [&](const auto &entry) {
        const auto &[file, part] = entry;
        return scope.includesPath(m_files.constFind(file)->path)
            || scope.includesPath(part.oldPath.value_or(QString()));
    });
}

std::optional<qsizetype> History::nextIndex(Direction direction, const Scope &scope) const
{
    const Steps &steps = direction == Direction::Undo ? m_done : m_undone;
    for (qsizetype index = steps.size() - 1; index >= 0; --index) {
        if (isInScope(steps[index], scope))
            return index;
    }
    return std::nullopt;
}

History::Obstacle History::obstacleOf(const Step &later, FileId file, Direction direction) const
{
    const QString path = m_files[file].path;
    const QString name = QFileInfo(path).fileName();
    if (later.kind == Step::Kind::Fixed)
        return {Message::tr("“%1” has been changed since, and that would be lost.").arg(name)};
    const Message message = direction == Direction::Undo
        ? Message::tr("“%1”, in “%2”, came later and must be undone first.")
        : Message::tr("“%1”, in “%2”, came earlier and must be redone first.");
    return {message.arg(later.label.name).arg(name), later.kind == Step::Kind::Edit ? path : QString()};
}

Result<History::Updates> History::updatesReverting(const Step &step) const
{
    Updates updates;
    for (const auto &[id, part] : step.parts.asKeyValueRange()) {
        const File file = m_files[id];
        Update &update = updates.emplace_back(Update{id, part.patch.reverted(file.text)});
        if (step.kind != Step::Kind::Write)
            continue;
        const FileChange change{.from = file.isDeleted ? QString() : file.path,
                                .to = part.oldPath.value_or(file.path),
                                .before = file.text,
                                .after = update.text,
                                .usesTrash = part.usesTrash,
                                .permissions = file.permissions,
                                .symbolicLink = file.symbolicLink};
        if (file.isOpen && change.rewrites()) {
            const auto saved = FileSystem().read(file.path);
            if (saved && !mergeLines(change.before, *saved, change.after))
                return unsavedOnSameLines(file.path);
        }
        const Result<FileChanges> current = rebased({change});
        if (!current)
            return current.failure();
        update.onDisk = current->first();
    }
    return updates;
}

FileChanges History::changesOnDisk(const Updates &updates)
{
    FileChanges changes;
    for (const Update &update : updates) {
        if (update.onDisk)
            changes.append(*update.onDisk);
    }
    return changes;
}

std::optional<Message> History::writeUpdates(const QString &name, const Updates &updates) const
{
    const FileChanges changes = changesOnDisk(updates);
    return changes.isEmpty() ? std::nullopt : m_journal.apply({name, changes});
}

/// Makes the updates the present, and returns `step` with the parts that led to it.
Step History::record(Step step, const Updates &updates)
{
    step.parts.clear();
    for (const auto &[id, text, onDisk] : updates) {
        File &file = m_files[id];
        Part part{Patch(std::exchange(file.text, text), text)};
        if (onDisk && onDisk->from != onDisk->to) {
            part.oldPath = onDisk->from;
            part.usesTrash = onDisk->usesTrash;
            file.isDeleted = onDisk->deletes();
            file.permissions = onDisk->permissions;
            file.symbolicLink = onDisk->symbolicLink;
            if (onDisk->moves())
                m_fileIds.removeIf([file = id](const auto &entry) { return entry.value() == file; });
            if (!onDisk->deletes())
                m_fileIds.insert(entryIdentityOf(file.path = onDisk->to), id);
        }
        step.parts.insert(id, part);
    }
    return step;
}

void History::push(Step::Kind kind, const StepLabel &label, const Updates &updates)
{
    if (mergesWithLatest(kind, label, updates)) {
        Step &latest = m_done.last();
        Patch &patch = latest.parts.first().patch;
        Text &text = m_files[updates.first().file].text;
        patch = Patch(patch.reverted(text), updates.first().text);
        text = updates.first().text;
        if (!label.relinkedFolder.isEmpty())
            latest.label = label;
    } else {
        m_done.append(record({kind, label, StepId{++m_lastId}}, updates));
    }
    forgetRedoAfter(m_done.last());
    m_sinceLatestStep.start();
    announce(updates);
}

bool History::mergesWithLatest(Step::Kind kind, const StepLabel &label, const Updates &updates) const
{
    constexpr qint64 pauseMs = 1000;
    const bool isSoonAfter = m_sinceLatestStep.isValid() && !m_sinceLatestStep.hasExpired(pauseMs);
    if (label.merging == StepLabel::Merging::Never || !isSoonAfter || m_done.isEmpty() || updates.size() != 1)
        return false;
    const Step &latest = m_done.last();
    return latest.kind == kind && latest.label.name == label.name && latest.parts.keys() == QList{updates.first().file};
}

/// New work ends the chance to redo what it touches, and all that built on that.
void History::forgetRedoAfter(const Step &step)
{
    Steps lost{step};
    for (qsizetype index = m_undone.size() - 1; index >= 0; --index) {
        const Step &undone = m_undone[index];
        const auto bars = [&](const Step &other) {
            return undone.sharesFileWith(other) || undone.sharesLinksWith(other);
        };
        if (std::ranges::any_of(lost, bars))
            lost.append(m_undone.takeAt(index));
    }
}

void History::announce(const Updates &updates)
{
    for (const Update &update : updates) {
        if (m_files.value(update.file).isOpen)
            emit fileChanged(update.file, update.onDisk);
    }
    if (const FileChanges changes = changesOnDisk(updates); !changes.isEmpty())
        emit written(changes);
    emit changed();
}

} // namespace tw
