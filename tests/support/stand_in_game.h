#pragma once

#include "core/game/probe/trial.h"
#include "core/project/probe/measurement.h"
#include "tests/support/suite.h"

#include <QJsonObject>

namespace tw::test {

/// The program that stands in for Python. In a cross-build, this adds the drive to its path.
QString standInPath();

/// A user's folder with two linked levels, whose game is played by tests/stand_in.
class StandInGame : public Folder
{
public:
    /// `truth` is the project file that the game obeys, and that Tilewright does not see.
    explicit StandInGame(const QByteArray &truth = {}, const QJsonObject &quirks = {});

    probe::GameCommand command() const { return {path(), {standInPath()}, {"main.py"}}; }

    /// A project file that starts it.
    void writeProject(const QByteArray &more = {}) const;
};

/// Of the game in the command's folder.
probe::Measurement measured(const probe::GameCommand &command, probe::Patience patience = {});

/// The settings that the measurement would write.
Settings settingsOf(const probe::Measurement &measurement);

/// As "solve --in-game" does.
Result<Trial> tried(const probe::GameCommand &command, const Map &map, probe::Patience patience = {});

} // namespace tw::test
