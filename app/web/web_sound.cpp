#include "editor/play/sound.h"

#include <QResource>

// From library.js.
extern "C" void tilewrightPlaySound(const char *name, const char *wave, int size);
extern "C" void tilewrightStopSound(const char *name);

namespace tw {

void playSound(const QString &name)
{
    if (const QByteArray wave = QResource(":/sounds/" + name + ".wav").uncompressedData(); !wave.isEmpty())
        tilewrightPlaySound(qPrintable(name), wave.constData(), int(wave.size()));
}

void stopSound(const QString &name)
{
    tilewrightStopSound(qPrintable(name));
}

} // namespace tw
