#include "editor/commands/stored_state.h"

#include "core/files/file_system.h"

#include <QSettings>

namespace tw::stored {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto docksKey = "window/docks";
constexpr auto openFilesKey = "files/open";
constexpr auto currentFileKey = "files/current";
constexpr auto recentFilesKey = "files/recent";
constexpr auto layersKey = "view/layers";

constexpr std::array hintKeys{"hints/draft-settings", "hints/arcade-is-missing"};
constexpr auto themeKey = "view/theme";
constexpr auto recentProjectsKey = "files/recent-projects";
constexpr auto trustedCommandsKey = "trust/commands";
constexpr auto pythonsKey = "in-game/pythons";

QVariant entryOf(const char *key, const QString &name)
{
    return QSettings().value(key).toMap().value(name);
}

void setEntry(const char *key, const QString &name, const QVariant &value)
{
    QVariantMap entries = QSettings().value(key).toMap();
    entries.insert(name, value);
    QSettings().setValue(key, entries);
}

void addRecent(const char *key, const QString &path)
{
    constexpr int mostRecent = 12;
    QStringList paths = QStringList{path} + QSettings().value(key).toStringList();
    paths.removeDuplicates();
    QSettings().setValue(key, paths.mid(0, mostRecent));
}

} // namespace

Layout layout()
{
    const QSettings settings;
    return {settings.value(geometryKey).toByteArray(), settings.value(docksKey).toByteArray(),
            settings.value(openFilesKey).toStringList(), settings.value(currentFileKey).toString()};
}

void setLayout(const Layout &layout)
{
    QSettings settings;
    settings.setValue(geometryKey, layout.geometry);
    settings.setValue(docksKey, layout.docks);
    settings.setValue(openFilesKey, layout.openFiles);
    settings.setValue(currentFileKey, layout.currentFile);
}

QStringList recentFiles()
{
    return QSettings().value(recentFilesKey).toStringList();
}

void addRecentFile(const QString &path)
{
    addRecent(recentFilesKey, path);
}

QStringList recentProjects()
{
    return QSettings().value(recentProjectsKey).toStringList();
}

void addRecentProject(const QString &folder)
{
    addRecent(recentProjectsKey, folder);
}

bool isTrusted(const QString &folder, const QStringList &command)
{
    return entryOf(trustedCommandsKey, identityOf(folder)).toStringList() == command;
}

void trust(const QString &folder, const QStringList &command)
{
    setEntry(trustedCommandsKey, identityOf(folder), command);
}

QString pythonFor(const QString &folder)
{
    return entryOf(pythonsKey, identityOf(folder)).toString();
}

void setPython(const QString &folder, const QString &python)
{
    setEntry(pythonsKey, identityOf(folder), python);
}

Layers layers()
{
    return Layers::fromInt(QSettings().value(layersKey, usualLayers.toInt()).toUInt());
}

void setLayers(Layers layers)
{
    QSettings().setValue(layersKey, layers.toInt());
}

bool takeHint(Hint hint, const QString &project)
{
    constexpr int mostRemembered = 100;
    const QStringList projects = QSettings().value(hintKeys[size_t(hint)]).toStringList();
    if (!projects.contains(project))
        QSettings().setValue(hintKeys[size_t(hint)], QStringList{project} + projects.mid(0, mostRemembered));
    return !projects.contains(project);
}

Theme theme()
{
    return Theme(std::clamp(QSettings().value(themeKey).toInt(), int(Theme::System), int(Theme::Dark)));
}

void setTheme(Theme theme)
{
    QSettings().setValue(themeKey, int(theme));
}

} // namespace tw::stored
