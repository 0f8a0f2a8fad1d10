#pragma once

#include <QStringList>

namespace tw {

class SettingsReader;
class YamlNode;

/// The keys of the user's own game, with which a run is played there. Each is one of controlNames().
struct GameControls
{
    QString left = "LEFT";
    QString right = "RIGHT";
    QString up = "UP";
    QString down = "DOWN";
    QString jump = "UP";
    QString attack = "MOUSE_LEFT";
    QString swap = "MOUSE_RIGHT";
    QString exit{}; ///< empty if touching an exit is enough

    // In ticks.
    int jumpDelay = 0;  ///< from the press to the jump
    int swordHold = 1;  ///< for how long a stroke's button stays down
    int swordSweep = 1; ///< for how much of that time the blade cuts, and follows the mouse
    int bowHold = 0;    ///< from the press to the release that shoots, or 0 if the press does

    bool startsWithBow = false;

    static GameControls read(SettingsReader &reader, const YamlNode &mapping);

    /// Every key of "controls", with its value as a project file has it.
    QList<std::pair<QString, QString>> entries() const;
};

/// Arcade's names for the usual keys, and the two mouse buttons.
const QStringList &controlNames();

} // namespace tw
