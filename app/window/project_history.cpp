#include "app/window/project_history.h"

#include "app/window/saving.h"
#include "core/text/diff.h"
#include "editor/dialogs/question.h"

#include <QFileInfo>

namespace tw {

bool ProjectHistory::perform(const Result<FileChanges> &changes, const QString &name)
{
    if (!changes) {
        tell(m_workspace.window(), changes.failure().toString());
        return false;
    }
    if (changes->isEmpty())
        return true;
    QList<Step> fresh{{name, nextUndoSerial(), *changes}};
    if (!take(fresh, m_done))
        return false;
    m_undone.clear();
    emit m_workspace.stateChanged();
    emit performed(tr("%1. Undo takes it back.").arg(name));
    return true;
}

Document *ProjectHistory::shownDocument() const
{
    return m_workspace.screenShown() == Workspace::Screen::Editor ? &m_workspace.page().document() : nullptr;
}

bool ProjectHistory::undoesProject() const
{
    return !m_done.isEmpty() && (!shownDocument() || m_done.last().serial >= shownDocument()->undoSerial());
}

bool ProjectHistory::redoesProject() const
{
    const UndoSerial ofMap = shownDocument() ? shownDocument()->redoSerial() : 0;
    return !m_undone.isEmpty() && (ofMap == 0 || m_undone.last().serial <= ofMap);
}

void ProjectHistory::undo()
{
    if (!undoesProject() && shownDocument())
        shownDocument()->history().undo();
    else if (undoesProject() && take(m_done, m_undone))
        emit performed(tr("Undone: %1").arg(m_undone.last().name));
}

void ProjectHistory::redo()
{
    if (!redoesProject() && shownDocument())
        shownDocument()->history().redo();
    else if (redoesProject() && take(m_undone, m_done))
        emit performed(tr("Redone: %1").arg(m_done.last().name));
}

std::optional<QString> ProjectHistory::undoText() const
{
    if (undoesProject())
        return m_done.last().name;
    Document *document = shownDocument();
    return document && document->history().canUndo() ? std::optional(document->history().undoText()) : std::nullopt;
}

std::optional<QString> ProjectHistory::redoText() const
{
    if (redoesProject())
        return m_undone.last().name;
    Document *document = shownDocument();
    return document && document->history().canRedo() ? std::optional(document->history().redoText()) : std::nullopt;
}

bool ProjectHistory::take(QList<Step> &from, QList<Step> &to)
{
    const Step step = from.last();
    if (!confirmDeletions(step.changes))
        return false;
    const Result<FileChanges> made = make(step);
    if (!made) {
        // A step that can no longer be taken must not bar the way to those before it.
        const QString why = step.name + "\n\n" + made.failure().toString();
        if (&from != &m_done && &from != &m_undone)
            tell(m_workspace.window(), why);
        else if (ask(m_workspace.window(), why, {{tr("Skip This Step"), QMessageBox::DestructiveRole}}))
            from.removeLast();
        emit m_workspace.stateChanged();
        return false;
    }
    from.removeLast();
    to.append({step.name, step.serial, inverseOf(*made)});
    show(*made);
    return true;
}

bool ProjectHistory::confirmDeletions(const FileChanges &changes)
{
    return std::ranges::all_of(changes, [this](const FileChange &change) {
        Page *page = change.to.isEmpty() ? m_workspace.pageFor(change.from) : nullptr;
        return !page || Saving(m_workspace, *page).confirmClose();
    });
}

Result<FileChanges> ProjectHistory::make(const Step &step)
{
    Result<FileChanges> changes = rebased(step.changes);
    if (!changes)
        return changes;
    QList<std::tuple<Page *, FileChange, Text>> tabs;
    for (const FileChange &change : std::as_const(*changes)) {
        Page *page = change.from.isEmpty() ? nullptr : m_workspace.pageFor(change.from);
        if (!page)
            continue;
        page->context().toolbox().cancel();
        page->context().file().refresh();
        const std::optional<Text> text =
            change.to.isEmpty() ? Text() : mergeLines(change.before, page->map().level.text, change.after);
        if (!text)
            return Message::tr("“%1” has unsaved changes on the same lines. Save it first.")
                .arg(page->document().title());
        tabs.append({page, change, *text});
    }
    if (const std::optional<Message> failure = applyChanges(*changes))
        return *failure;
    for (const auto &[page, change, text] : std::as_const(tabs)) {
        if (change.to.isEmpty()) {
            m_workspace.discardPage(*page);
        } else {
            page->document().takePart(text, step.name, step.serial);
            page->context().file().follow(change);
        }
    }
    return changes;
}

/// Goes to the level that has been made or moved.
void ProjectHistory::show(const FileChanges &made)
{
    const auto arrival = std::ranges::find_if(made, [](const FileChange &change) {
        return !change.to.isEmpty() && change.to != change.from && openLevel(change.to, {});
    });
    if (arrival != made.end() && m_workspace.screenShown() != Workspace::Screen::Editor)
        m_workspace.selectLevel(arrival->to);
    else if (arrival != made.end() && arrival->from.isEmpty())
        m_workspace.open(arrival->to);
    m_workspace.project().refreshAtOnce();
    emit m_workspace.stateChanged();
}

} // namespace tw
