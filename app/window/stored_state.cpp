#include "app/window/stored_state.h"

#include <QSettings>

namespace tw::stored {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto docksKey = "window/docks";
constexpr auto openFilesKey = "files/open";
constexpr auto currentFileKey = "files/current";
constexpr auto recentFilesKey = "files/recent";
constexpr auto layersKey = "view/layers";
constexpr auto themeKey = "view/theme";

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
    constexpr int mostRecentFiles = 12;
    QStringList files = QStringList{path} + recentFiles();
    files.removeDuplicates();
    QSettings().setValue(recentFilesKey, files.mid(0, mostRecentFiles));
}

Layers layers()
{
    return Layers::fromInt(QSettings().value(layersKey, usualLayers.toInt()).toUInt());
}

void setLayers(Layers layers)
{
    QSettings().setValue(layersKey, layers.toInt());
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
