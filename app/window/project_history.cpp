#include "app/window/project_history.h"

#include "app/window/saving.h"
#include "core/files/file_io.h"
#include "core/text/diff.h"
#include "editor/dialogs/question.h"

#include <QFileInfo>

namespace tw {

ProjectHistory::ProjectHistory(Workspace &workspace) : QObject(&workspace), m_workspace(workspace)
{
    connect(&workspace, &Workspace::pageAdded, this, [this](Page &page) {
        restoreHistory(page.document());
        connect(&page.document(), &Document::edited, this, &ProjectHistory::forgetUndone);
    });
}

bool ProjectHistory::perform(const Result<FileChanges> &changes, const QString &name)
{
    if (changes && (changes->isEmpty() || !confirmDeletions(*changes)))
        return false;
    const QString folder = m_workspace.project().folder();
    const UndoSerial serial = nextUndoSerial();
    const Result<FileChanges> made = changes ? make({name, serial, *changes}) : changes;
    if (!made) {
        tell(m_workspace.window(), name + "\n\n" + made.failure().toString());
        return false;
    }
    m_steps[folder].done.append({name, serial, inverseOf(*made)});
    m_steps[folder].undone.clear();
    for (const FileChange &change : *made)
        m_removedTabs.remove(change.to);
    show(*made);
    emit performed(tr("Done: %1").arg(name));
    return true;
}

const ProjectHistory::Steps &ProjectHistory::steps() const
{
    static const Steps none;
    const auto found = m_steps.constFind(m_workspace.project().folder());
    return found == m_steps.cend() || m_workspace.screenShown() == Workspace::Screen::Welcome ? none : *found;
}

/// As in any history, new work ends the chance to redo.
void ProjectHistory::forgetUndone()
{
    if (!std::exchange(m_steps[m_workspace.project().folder()].undone, {}).isEmpty())
        emit m_workspace.stateChanged();
}

void ProjectHistory::restoreHistory(Document &document)
{
    const Document::Snapshot removed = m_removedTabs.take(document.map().path);
    if (!removed.changes.isEmpty() && removed.text.bytes() == document.map().level.text.bytes())
        document.restore(removed);
}

Document *ProjectHistory::shownDocument() const
{
    return m_workspace.screenShown() == Workspace::Screen::Editor ? &m_workspace.page().document() : nullptr;
}

bool ProjectHistory::undoesProject() const
{
    return !steps().done.isEmpty() && (!shownDocument() || steps().done.last().serial >= shownDocument()->undoSerial());
}

bool ProjectHistory::redoesProject() const
{
    const UndoSerial ofMap = shownDocument() ? shownDocument()->redoSerial() : 0;
    return !steps().undone.isEmpty() && (ofMap == 0 || steps().undone.last().serial <= ofMap);
}

void ProjectHistory::undo()
{
    if (undoesProject())
        take(&Steps::done, &Steps::undone, tr("Undone: %1"));
    else if (shownDocument())
        shownDocument()->history().undo();
}

void ProjectHistory::redo()
{
    if (redoesProject())
        take(&Steps::undone, &Steps::done, tr("Redone: %1"));
    else if (shownDocument())
        shownDocument()->history().redo();
}

std::optional<QString> ProjectHistory::undoText() const
{
    if (undoesProject())
        return steps().done.last().name;
    Document *document = shownDocument();
    return document && document->history().canUndo() ? std::optional(document->history().undoText()) : std::nullopt;
}

std::optional<QString> ProjectHistory::redoText() const
{
    if (redoesProject())
        return steps().undone.last().name;
    Document *document = shownDocument();
    return document && document->history().canRedo() ? std::optional(document->history().redoText()) : std::nullopt;
}

void ProjectHistory::take(QList<Step> Steps::*from, QList<Step> Steps::*to, const QString &report)
{
    const QString folder = m_workspace.project().folder();
    const Step step = (m_steps[folder].*from).last();
    if (!confirmDeletions(step.changes))
        return;
    if (const Result<FileChanges> made = make(step)) {
        (m_steps[folder].*from).removeLast();
        (m_steps[folder].*to).append({step.name, step.serial, inverseOf(*made)});
        show(*made);
        emit performed(report.arg(step.name));
    } else if (ask(m_workspace.window(), step.name + "\n\n" + made.failure().toString(),
                   {{tr("Skip This Step"), QMessageBox::DestructiveRole}})) {
        // A step that can no longer be taken must not bar the way to those before it.
        (m_steps[folder].*from).removeLast();
        emit m_workspace.stateChanged();
    }
}

/// A file that holds work which the step does not know of goes to the trash with that work, if the user agrees.
bool ProjectHistory::confirmDeletions(const FileChanges &changes)
{
    return std::ranges::all_of(changes, [this](const FileChange &change) {
        if (!change.to.isEmpty())
            return true;
        const QString name = printable(QFileInfo(change.from).fileName());
        if (Page *page = m_workspace.pageFor(change.from); page && page->document().isModified()) {
            const std::optional<int> answer = ask(
                m_workspace.window(),
                tr("This removes “%1”, which has unsaved changes. Only what is saved can be brought back.").arg(name),
                {{tr("&Save, then Remove")}, {tr("&Discard the Changes"), QMessageBox::DestructiveRole}});
            return answer == 1 || (answer == 0 && Saving(m_workspace, *page).save());
        }
        const auto bytes = readBytes(change.from);
        return !bytes || *bytes == change.before.bytes()
            || ask(m_workspace.window(),
                   tr("This moves “%1” to the trash, with the changes that you have made to it.").arg(name),
                   {{tr("Move to the Trash"), QMessageBox::DestructiveRole}})
                   .has_value();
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
            m_removedTabs.insert(change.from, page->document().snapshot());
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
