#include <QDir>
#include <QtPlugin>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <mmsystem.h>

namespace tw {

/// For a Windows whose Qt has no Multimedia. Each sound cuts off the one before. See sound.h.
class WinmmPlugin : public QObject
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "tilewright.sound")

public:
    WinmmPlugin()
    {
        for (const QFileInfo &info : QDir(":/sounds").entryInfoList()) {
            if (QFile file(info.filePath()); file.open(QIODevice::ReadOnly))
                m_sounds.insert(info.baseName(), file.readAll());
        }
    }

    Q_INVOKABLE void play(const QString &name)
    {
        if (const auto sound = m_sounds.constFind(name); sound != m_sounds.cend()) {
            m_playing = name;
            PlaySoundA(sound->constData(), nullptr, SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
        }
    }

    Q_INVOKABLE void stop(const QString &name)
    {
        if (name == m_playing)
            PlaySoundA(nullptr, nullptr, 0);
    }

private:
    QHash<QString, QByteArray> m_sounds;
    QString m_playing;
};

} // namespace tw

#include "winmm_plugin.moc"
#endif
