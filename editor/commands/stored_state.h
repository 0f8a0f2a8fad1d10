#pragma once

#include "editor/canvas/layers.h"
#include "editor/theme/theme.h"

#include <QStringList>

/// What the editor remembers between runs, in QSettings. The keys are a stored format: add to
/// them, and never change what one means.
namespace tw::stored {

struct Layout
{
    QByteArray geometry;
    QByteArray docks;
    QStringList openFiles;
    QString currentFile;
};

Layout layout();
void setLayout(const Layout &layout);

QStringList recentFiles();
void addRecentFile(const QString &path);

/// Folders.
QStringList recentProjects();
void addRecentProject(const QString &folder);

/// Whether the user has agreed to run just this command from this folder.
bool isTrusted(const QString &folder, const QStringList &command);
void trust(const QString &folder, const QStringList &command);

/// The Python that the user has chosen for the game in this folder. Empty if none.
QString pythonFor(const QString &folder);
void setPython(const QString &folder, const QString &python);

Layers layers();
void setLayers(Layers layers);

/// What is said or offered only once about a project.
enum class Hint { DraftSettings, ArcadeIsMissing };

/// Returns whether this is the first time.
bool takeHint(Hint hint, const QString &project);

Theme theme();
void setTheme(Theme theme);

} // namespace tw::stored
