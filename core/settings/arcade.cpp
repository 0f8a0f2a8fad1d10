#include "core/settings/arcade.h"

#include <QDir>

namespace tw {

namespace {

/// Where the package may be in a virtual environment.
QStringList packagesIn(const FileSystem &files, const QString &environment)
{
    if (environment.isEmpty() || !files.hasFolder(environment))
        return {};
    QStringList packages{environment + "/Lib/site-packages/arcade"};
    for (const FileSystem::Entry &entry : files.entries(environment + "/lib").value_or(QList<FileSystem::Entry>())) {
        if (entry.name.startsWith("python3"))
            packages.prepend(environment + "/lib/" + entry.name + "/site-packages/arcade");
    }
    return packages;
}

} // namespace

QStringList virtualEnvironmentNames()
{
    return {".venv", "venv", "env"};
}

bool isArcadeName(QStringView name)
{
    return name.startsWith(arcadePrefix) || name.startsWith(u":assets:") || name.startsWith(u":system:");
}

QStringList arcadePathsOf(const QString &name, const QStringList &folders)
{
    const QString handle = name.section(':', 1, 1);
    QStringList paths;
    for (const QString &folder : folders) {
        if (name.startsWith(arcadePrefix) || folder.endsWith('/' + handle))
            paths.append(QDir::cleanPath(folder + '/' + name.section(':', 2)));
    }
    return paths;
}

QStringList arcadeResourceFolders(const FileSystem &files, const QString &projectFolder, const QString &chosenFolder)
{
    QStringList packages;
    for (const QString &name : virtualEnvironmentNames())
        packages += packagesIn(files, projectFolder + '/' + name);
    for (const QString &environment : {qEnvironmentVariable("VIRTUAL_ENV"), chosenFolder})
        packages += packagesIn(files, environment);
    for (const char *toPackage : {"", "/arcade", "/..", "/../..", "/../../.."}) {
        if (!chosenFolder.isEmpty())
            packages.append(QDir::cleanPath(chosenFolder + toPackage));
    }

    for (const QString &package : std::as_const(packages)) {
        // Arcade 3 has the first two folders, and 2.6 the last.
        const QString resources = package + "/resources";
        if (files.hasFolder(resources + "/assets") || files.hasFolder(resources + "/system")
            || files.hasFolder(resources + "/images"))
            return {resources + "/assets", resources + "/system", resources};
    }
    return {};
}

} // namespace tw
