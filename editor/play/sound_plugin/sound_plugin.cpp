#include <QAudioDevice>
#include <QCoreApplication>
#include <QDir>
#include <QMediaDevices>
#include <QSoundEffect>

namespace tw {

/// The only user of Qt Multimedia. See sound.h.
class SoundPlugin : public QObject
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "tilewright.sound")

public:
    SoundPlugin()
    {
        // With no device, a QSoundEffect prints warnings and never finishes.
        if (!hasAudioOutput())
            return;
        for (const QFileInfo &file : QDir(":/sounds").entryInfoList()) {
            auto *effect = new QSoundEffect(QCoreApplication::instance());
            effect->setSource(QUrl("qrc" + file.filePath()));
            effect->setVolume(0.6F);
            m_effects.insert(file.baseName(), effect);
        }
    }

    Q_INVOKABLE void play(const QString &name)
    {
        if (QSoundEffect *effect = m_effects.value(name))
            effect->play();
    }

    Q_INVOKABLE void stop(const QString &name)
    {
        if (QSoundEffect *effect = m_effects.value(name))
            effect->stop();
    }

private:
    /// Without a sound server, even asking prints a warning.
    static bool hasAudioOutput()
    {
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
        const bool hasOutput = !QMediaDevices::audioOutputs().isEmpty();
        qInstallMessageHandler(usual);
        return hasOutput;
    }
    QHash<QString, QSoundEffect *> m_effects;
};

} // namespace tw

#include "sound_plugin.moc"
