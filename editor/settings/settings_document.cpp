#include "editor/settings/settings_document.h"

#include "core/settings/arcade.h"
#include "core/settings/settings_reader.h"

#include <QFileInfo>

namespace tw {

SettingsDocument::SettingsDocument(MapType type, QString path, DocumentManager &documents, QObject *parent)
    : QObject(parent), m_type(type), m_path(std::move(path)), m_documents(documents)
{
    connect(&documents.project(), &Project::diskChanged, this, [this] {
        const QString arcadeFolder = m_documents.project().diskContext().overrides.arcadeFolder;
        if (m_dependencies->areStale({}) || m_sample.context.overrides.arcadeFolder != arcadeFolder)
            reload();
    });
    connect(&documents.history(), &History::changed, this, &SettingsDocument::historyChanged);
    reload();
}

QStringList SettingsDocument::arcadeFolders() const
{
    return arcadeResourceFolders({}, QFileInfo(m_path).path(), m_sample.context.overrides.arcadeFolder);
}

YamlNode SettingsDocument::entryOf(Tile tile) const
{
    const auto root = YamlNode::parse(m_text.lines());
    return root ? findCaseless(*root, u"tiles").find(toString(tile)) : YamlNode();
}

void SettingsDocument::reload()
{
    Project &project = m_documents.project();
    m_dependencies = std::make_shared<Dependencies>();
    const FileSystem files = FileSystem().recordingInto(m_dependencies);
    const bool exists = files.has(m_path);
    const auto text = files.read(m_path);
    m_text = text ? *text : Text();

    const Overrides overrides{.projectFile = exists ? m_path : QString(),
                              .arcadeFolder = project.diskContext().overrides.arcadeFolder};
    m_sample = mapOf(m_type, {}, {}, {files, overrides});
    project.watch(m_dependencies->paths());
    emit changed();
    if (exists && !text)
        emit failed(text.failure().message.toString());
}

bool SettingsDocument::apply(const QList<YamlChange> &changes, const QString &name)
{
    const Result<FileChanges> plan = planSettingsEdit(m_path, changes);
    const StepLabel label{.name = name, .merging = StepLabel::Merging::WithSameName};
    const std::optional<Message> failure = plan ? m_documents.history().write(*plan, label) : plan.failure();
    if (failure) {
        // The forms go back to what the file says.
        emit changed();
        emit failed(failure->toString());
    }
    return !failure;
}

void SettingsDocument::set(const YamlPath &path, const std::optional<YamlValue> &value, const QString &name)
{
    apply({{value ? YamlChange::Kind::Set : YamlChange::Kind::Remove, path, value.value_or(YamlValue())}}, name);
}

History::Scope SettingsDocument::scope() const
{
    return {.includesPath = [this](const QString &path) { return path == m_path; }};
}

std::optional<QString> SettingsDocument::nextName(History::Direction direction) const
{
    return m_documents.history().nextName(direction, scope());
}

void SettingsDocument::take(History::Direction direction)
{
    m_documents.refreshDocuments();
    if (const std::optional<History::Obstacle> obstacle = m_documents.history().take(direction, scope()))
        emit failed(obstacle->message.toString());
}

} // namespace tw
