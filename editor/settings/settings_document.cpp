#include "editor/settings/settings_document.h"

#include "core/settings/arcade.h"
#include "core/settings/settings_reader.h"

#include <QElapsedTimer>
#include <QFile>
#include <QFileInfo>

namespace tw {

class SettingsDocument::Step final : public QUndoCommand
{
public:
    Step(SettingsDocument &document, std::optional<Text> before, Text after, const QString &name)
        : QUndoCommand(name), m_document(document), m_before(std::move(before)), m_after(std::move(after))
    {
        m_sinceLastChange.start();
    }

    void undo() override { replace(m_after, m_before); }
    void redo() override { replace(m_before, m_after); }
    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand *next) override
    {
        constexpr qint64 pauseMs = 800;
        if (next->text() != text() || m_sinceLastChange.restart() > pauseMs)
            return false;
        m_after = static_cast<const Step *>(next)->m_after;
        return true;
    }

private:
    /// Does nothing to a file that is not as this step left or found it.
    void replace(const std::optional<Text> &from, const std::optional<Text> &to)
    {
        const auto bytes = readBytes(m_document.m_path);
        if (from ? bytes && *bytes == from->bytes() : !QFileInfo::exists(m_document.m_path))
            m_document.write(to);
    }

    SettingsDocument &m_document;
    std::optional<Text> m_before;
    std::optional<Text> m_after;
    QElapsedTimer m_sinceLastChange;
};

SettingsDocument::SettingsDocument(const Game &game, QString path, Project &project, QObject *parent)
    : QObject(parent), m_game(game), m_path(std::move(path)), m_project(project)
{
    connect(&project, &Project::diskChanged, this, [this] {
        if (m_dependencies->areStale({})
            || m_sample.context.overrides.arcadeFolder != m_project.diskContext().overrides.arcadeFolder)
            reload();
    });
    reload();
}

SettingsDocument::~SettingsDocument()
{
    m_history.disconnect();
}

QStringList SettingsDocument::arcadeFolders() const
{
    return arcadeResourceFolders({}, QFileInfo(m_path).path(), m_sample.context.overrides.arcadeFolder);
}

YamlNode SettingsDocument::entryOf(Tile tile) const
{
    const auto root = YamlNode::parse(m_text.value_or(Text()).lines());
    return root ? findCaseless(*root, u"tiles").find(toString(tile)) : YamlNode();
}

bool SettingsDocument::reload()
{
    m_dependencies = std::make_shared<Dependencies>();
    const FileSystem files = FileSystem().recordingInto(m_dependencies);
    const bool exists = files.has(m_path);
    const auto text = files.read(m_path);
    const std::optional<Text> now = text ? std::optional(*text) : std::nullopt;
    // Undoing would take back what another program has written.
    if (m_text.value_or(Text()).bytes() != now.value_or(Text()).bytes())
        m_history.clear();
    m_text = now;

    const Overrides overrides{.projectFile = exists ? m_path : QString(),
                              .arcadeFolder = m_project.diskContext().overrides.arcadeFolder};
    m_sample = mapOf(m_game, {}, {}, {files, overrides});
    m_project.watch(m_dependencies->paths());
    emit changed();
    if (exists && !text)
        emit failed(text.failure().message.toString());
    return text || !exists;
}

bool SettingsDocument::apply(const QList<YamlChange> &changes, const QString &name)
{
    if ((m_dependencies->areStale({}) || !m_text) && !reload())
        return false;
    const std::optional<Text> before = m_text;
    const Result<Text> after = editSettings(before.value_or(Text()), changes);
    if (!after) {
        emit changed();
        emit failed(after.failure().toString());
        return false;
    }
    if (after->bytes() == before.value_or(Text()).bytes())
        return true;
    if (!write(*after))
        return false;
    m_history.push(new Step(*this, before, *after, name));
    return true;
}

void SettingsDocument::set(const YamlPath &path, const std::optional<YamlValue> &value, const QString &name)
{
    apply({{value ? YamlChange::Kind::Set : YamlChange::Kind::Remove, path, value.value_or(YamlValue())}}, name);
}

bool SettingsDocument::write(const std::optional<Text> &text)
{
    const std::optional<WriteFailure> failure = text ? writeAtomically(m_path, text->bytes()) : std::nullopt;
    if (!failure && (text || QFile::remove(m_path)))
        m_text = text;
    reload();
    m_project.refresh();
    if (failure)
        emit failed(failure->message.toString());
    return !failure;
}

} // namespace tw
