#include "editor/documents/document.h"

#include "core/catalog.h"
#include "core/files/paths.h"

#include <QFileInfo>

namespace tw {

Document::Document(Map map, History &history, Project &project, QObject *parent)
    : QObject(parent), m_history(history), m_project(project), m_map(map), m_committed(std::move(map)),
      m_id(history.open(m_map.path, m_map.level.text)),
      m_hasProjectsGame(isOnDisk(m_map.path) && typeOfProject(m_map.path, project.diskContext())),
      m_file(*this, project)
{
    connect(&history, &History::fileChanged, this, &Document::followHistory);
    connect(&project, &Project::diskChanged, this, &Document::followProject);
    readSettings(m_map.type(), m_map.path);
    m_file.publish();
}

QString Document::title() const
{
    return m_map.path.isEmpty() ? m_workingTitle : QFileInfo(m_map.path).fileName();
}

void Document::setWorkingTitle(const QString &title)
{
    m_workingTitle = title;
    emit titleChanged();
}

bool Document::stageOn(const Map &base, const Edit &edit)
{
    const Result<Edited> edited = applyEdit(base, edit);
    if (!edited) {
        const Text &text = base.level.text;
        if (text.encoding() == Encoding::Windows1252 && applyEdit(base.withText(text.asUtf8()), edit))
            offerUtf8(edited.failure(), edit);
        else
            notify({edited.failure().toString()});
        return false;
    }
    if (edited->start && base.grid().contains(*edited->start))
        m_stagedStart = edited->start;
    if (m_stagedStart)
        show(m_map.withText(edited->text).withStartAt(*m_stagedStart));
    else if (edited->text != m_map.level.text)
        show(m_map.withText(edited->text));
    if (!edited->objectsLeftBehind.isEmpty())
        emit objectsLeftBehind(edited->objectsLeftBehind, base, edit);
    else if (!edited->notice.isEmpty())
        notify({edited->notice.toString()});
    return true;
}

void Document::offerUtf8(const Message &why, const Edit &edit)
{
    const auto convert = [this, edit] {
        replaceText(m_map.level.text.asUtf8(), tr("Convert to UTF-8"));
        apply(edit, tr("Paint"));
    };
    notify({why.toString() + ' ' + tr("If you convert the file, your game must load it with encoding=\"utf-8\"."),
            {{tr("Convert to UTF-8"), convert}, {tr("Cancel")}}});
}

void Document::commit(const QString &name)
{
    const std::optional<Cell> start = m_stagedStart;
    const Text text = m_map.level.text;
    if (start)
        cancel();
    replaceText(text, name);
    if (start && (!m_map.placedStart || m_map.placedStart->cell != start))
        emit startPlaced(*start);
}

void Document::cancel()
{
    const bool hadStagedEdits = hasStagedEdits();
    m_stagedStart.reset();
    if (hadStagedEdits)
        show(m_committed);
}

bool Document::apply(const Result<Edit> &edit, const QString &name)
{
    if (!edit)
        notify({edit.failure().toString()});
    const bool isAccepted = edit && stageOn(m_committed, *edit);
    if (isAccepted)
        commit(name);
    return isAccepted;
}

void Document::replaceText(const Text &text, const QString &name, StepLabel::Merging merging)
{
    if (text == m_committed.level.text)
        return cancel();
    // So that the saved text stays one that Undo can reach.
    StepLabel label{.name = name, .merging = isModified() ? merging : StepLabel::Merging::Never};
    if (text != m_map.level.text)
        show(m_map.withText(text));
    if (isOnDisk(m_map.path) && ownNextLevelOf(m_map) != ownNextLevelOf(m_committed))
        label.relinkedFolder = QFileInfo(m_map.path).path();
    m_history.edit(m_id, m_map.level.text, label);
}

void Document::discardChanges()
{
    if (const Text saved = m_file.savedText(); !m_history.forgetEditsSince(m_id, saved))
        replaceText(saved, tr("Discard the Changes"));
}

void Document::undo()
{
    if (const std::optional<History::Obstacle> obstacle = m_history.take(History::Direction::Undo, {m_id}))
        notify({obstacle->message.toString()});
}

void Document::adoptPath(const QString &path)
{
    m_project.removeOpenText(m_id);
    m_id = m_history.openCopy(m_id, path);
    readSettings(m_map.type(), path);
}

void Document::setOverrides(const Overrides &overrides)
{
    m_committed.context.overrides = overrides;
    readSettings(m_map.type(), m_map.path);
}

void Document::close()
{
    m_project.disconnect(this);
    if (!m_map.path.isEmpty() && !m_isDeleted)
        discardChanges();
    m_history.disconnect(this);
    m_history.close(m_id);
    m_project.removeOpenText(m_id);
}

void Document::followHistory(FileId file, const std::optional<FileChange> &onDisk)
{
    if (file != m_id)
        return;
    if (onDisk && onDisk->deletes()) {
        m_isDeleted = true;
        emit deleted();
        return;
    }
    if (const Text &text = m_history.textOf(m_id); text == m_map.level.text) {
        m_committed = m_map;
    } else {
        m_committed = m_committed.withText(text);
        show(m_committed);
    }
    if (onDisk && onDisk->moves())
        readSettings(m_map.type(), onDisk->to);
    if (onDisk)
        m_file.follow(*onDisk);
    m_file.publish();
    emit stepped();
}

void Document::followProject()
{
    const MapType type = typeByProject();
    if (type != m_map.type() || m_dependencies->areStale({}))
        readSettings(type, m_map.path);
    m_file.refreshIfTouched();
}

/// The map's game, unless its project file has come to name another, or has ceased to name this one.
MapType Document::typeByProject()
{
    const MapType named = isOnDisk(m_map.path) ? typeOfProject(m_map.path, m_project.diskContext()) : MapType();
    const bool wasNamed = std::exchange(m_hasProjectsGame, bool(named));
    if (named == m_map.type() || (!named && !wasNamed))
        return m_map.type();
    const Result<Map> saved = openMap(m_map.path, m_project.diskContext());
    return saved && !saved->level.refusal ? saved->type() : m_map.type();
}

void Document::readSettings(MapType type, const QString &path)
{
    m_dependencies = std::make_shared<Dependencies>();
    const LoadContext context{FileSystem().recordingInto(m_dependencies), m_committed.context.overrides};
    const bool isRenamed = path != m_map.path;
    const bool keepsStagedEdits = hasStagedEdits() && type == m_map.type();
    if (type == m_map.type())
        m_committed = m_committed.relocated(path, context);
    else
        m_committed = mapOf(type, m_committed.level.text, path, context);
    show(keepsStagedEdits ? m_committed.withText(m_map.level.text) : m_committed);
    if (isRenamed)
        emit titleChanged();
}

void Document::show(Map map)
{
    const Map before = std::exchange(m_map, std::move(map));
    emit changed(before);
}

} // namespace tw
