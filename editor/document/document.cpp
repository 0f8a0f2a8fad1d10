#include "editor/document/document.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace tw {

/// The one kind of undo command: the bytes that a change replaced.
class Document::Step final : public QUndoCommand
{
public:
    Step(Document &document, Snapshot::Change change, Merging merging)
        : QUndoCommand(change.name), m_document(document), m_patches(std::move(change.patches)), m_merging(merging),
          m_serial(change.serial)
    {
        m_sinceLastChange.start();
    }

    UndoSerial serial() const { return m_serial; }
    Snapshot::Change change() const { return {text(), m_patches, m_serial}; }

    void undo() override
    {
        if (m_document.m_isRestoring)
            return;
        Text text = m_document.m_committed.level.text;
        std::for_each(m_patches.rbegin(), m_patches.rend(), [&](const Patch &patch) { text = patch.reverted(text); });
        m_document.settle(m_document.m_committed.withText(text));
    }

    void redo() override
    {
        // The change is already made when the step is pushed.
        if (std::exchange(m_isNew, false) || m_document.m_isRestoring)
            return;
        Text text = m_document.m_committed.level.text;
        for (const Patch &patch : m_patches)
            text = patch.applied(text);
        m_document.settle(m_document.m_committed.withText(text));
    }

    int id() const override { return m_merging == Merging::WithTyping ? 1 : -1; }

    bool mergeWith(const QUndoCommand *next) override
    {
        constexpr qint64 pauseMs = 1000;
        if (m_sinceLastChange.restart() > pauseMs)
            return false;
        m_patches.push_back(static_cast<const Step *>(next)->m_patches.front());
        return true;
    }

private:
    Document &m_document;
    std::vector<Patch> m_patches;
    Merging m_merging;
    UndoSerial m_serial;
    QElapsedTimer m_sinceLastChange;
    bool m_isNew = true;
};

Document::Document(Map map, QObject *parent) : QObject(parent), m_committed(std::move(map))
{
    relocate(m_committed.path);
}

Document::~Document()
{
    // The history signals as it clears itself, when this object is already half gone.
    m_history.disconnect();
}

QString Document::title() const
{
    return m_map.path.isEmpty() ? m_workingTitle : QFileInfo(m_map.path).fileName();
}

bool Document::draftOn(const Map &base, const Edit &edit)
{
    const Result<Edited> edited = applyEdit(base, edit);
    if (!edited) {
        const Text &text = base.level.text;
        if (text.encoding() == Encoding::Windows1252 && applyEdit(base.withText(text.asUtf8()), edit))
            emit needsUtf8(edited.failure().toString(), edit);
        else
            emit notice(edited.failure().toString());
        return false;
    }
    if (edited->text != m_map.level.text)
        show(m_map.withText(edited->text));
    if (!edited->objectsLeftBehind.isEmpty())
        emit objectsLeftBehind(edited->objectsLeftBehind, base, edit);
    else if (!edited->notice.isEmpty())
        emit notice(edited->notice.toString());
    return true;
}

void Document::commit(const QString &name)
{
    replaceText(m_map.level.text, name);
}

void Document::cancel()
{
    if (m_map.level.text != m_committed.level.text)
        show(m_committed);
}

bool Document::apply(const Result<Edit> &edit, const QString &name)
{
    if (!edit)
        emit notice(edit.failure().toString());
    const bool isAccepted = edit && draftOn(m_committed, *edit);
    if (isAccepted)
        commit(name);
    return isAccepted;
}

void Document::replaceText(const Text &text, const QString &name, Merging merging)
{
    const bool isChange = text != m_committed.level.text;
    push(text, name, merging, nextUndoSerial());
    if (isChange)
        emit edited();
}

void Document::takePart(const Text &text, const QString &name, UndoSerial serial)
{
    if (undoSerial() == serial)
        m_history.undo();
    else if (redoSerial() == serial)
        m_history.redo();
    if (text.bytes() != m_committed.level.text.bytes())
        push(text, name, Merging::Never, serial);
}

Document::Snapshot Document::snapshot() const
{
    Snapshot snapshot{m_committed.level.text, {}, m_history.index(), m_history.cleanIndex()};
    for (int index = 0; index < m_history.count(); ++index)
        snapshot.changes.append(static_cast<const Step *>(m_history.command(index))->change());
    return snapshot;
}

void Document::restore(const Snapshot &snapshot)
{
    const QScopedValueRollback restoring(m_isRestoring, true);
    m_history.clear();
    settle(m_committed.withText(snapshot.text));
    for (const Snapshot::Change &change : snapshot.changes)
        m_history.push(new Step(*this, change, Merging::Never));
    m_history.setIndex(snapshot.cleanIndex);
    m_history.setClean();
    m_history.setIndex(snapshot.index);
    if (snapshot.cleanIndex < 0)
        m_history.resetClean();
}

UndoSerial Document::serialAt(int index) const
{
    const auto *step = static_cast<const Step *>(m_history.command(index));
    return step ? step->serial() : 0;
}

void Document::push(const Text &text, const QString &name, Merging merging, UndoSerial serial)
{
    if (text == m_committed.level.text)
        return cancel();
    auto *step = new Step(*this, {name, {Patch(m_committed.level.text, text)}, serial}, merging);
    if (text == m_map.level.text)
        m_committed = m_map;
    else
        settle(m_map.withText(text));
    m_history.push(step);
}

void Document::relocate(const QString &path)
{
    m_dependencies = std::make_shared<Dependencies>();
    const LoadContext context{FileSystem().recordingInto(m_dependencies), m_committed.context.overrides};
    const Text draft = m_map.level.text;
    const bool hasDraft = m_map.game && draft != m_committed.level.text;
    m_committed = m_committed.relocated(path, context);
    show(hasDraft ? m_committed.withText(draft) : m_committed);
}

void Document::setOverrides(const Overrides &overrides)
{
    m_committed.context.overrides = overrides;
    relocate(m_committed.path);
}

void Document::show(Map map)
{
    const Map before = std::exchange(m_map, std::move(map));
    emit changed(before);
}

void Document::settle(Map map)
{
    m_committed = map;
    show(std::move(map));
}

} // namespace tw
