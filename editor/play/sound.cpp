#include "editor/play/sound.h"

#include <QCoreApplication>
#include <QPluginLoader>

namespace tw {
namespace {

/// Beside the program in a build folder, and among the libraries once installed.
QObject *loadSoundPlugin()
{
    for (const char *folder : {".", TILEWRIGHT_PLUGIN_FOLDER}) {
        QPluginLoader loader(QCoreApplication::applicationDirPath() + '/' + folder + "/tilewright_sound");
        if (QObject *plugin = loader.instance())
            return plugin;
    }
    return nullptr;
}

void invokeSoundPlugin(const char *method, const QString &name)
{
    static QObject *const plugin = loadSoundPlugin();
    if (plugin)
        QMetaObject::invokeMethod(plugin, method, Q_ARG(QString, name));
}

} // namespace

void playSound(const QString &name)
{
    invokeSoundPlugin("play", name);
}

void stopSound(const QString &name)
{
    invokeSoundPlugin("stop", name);
}

} // namespace tw
