#include "core/games/platformer/probing/probing.h"

#include "core/games/platformer/probing/pilot.h"
#include "core/games/platformer/probing/yard.h"
#include "core/games/platformer/sim/behaviours.h"

namespace tw::platformer {

namespace {

void measurePlatformer(probe::Lab &lab, const probe::LiveLevel &plain, probe::Findings &findings)
{
    yard::Bench bench{lab, plain, findings};
    const auto perform = [&](const Message &doing, const std::function<void()> &experiment) {
        lab.perform(doing, findings, [&] {
            experiment();
            findings.controls = bench.controls;
        });
    };

    findings.figures["cell"] = qRound(plain.cellSide());
    findings.tiles[U'S'] = probe::appearanceOf(plain, plain.playerSprite(), yard::start);
    findings.tiles[U'S'].behaviour = &behaviours::start();
    bool moves = false;
    perform(Message::tr("Running and jumping"), [&] {
        moves = yard::measureMovement(bench);
        findings.settled.setFlag(Guessed::Physics, moves);
    });
    if (!moves && !lab.hasFailed()) {
        findings.controls.reset();
        findings.missed.append(Message::tr("The player could not be made to run and jump with the usual keys, so "
                                           "nothing else was measured."));
        return;
    }
    perform(Message::tr("Collisions"), [&] { yard::measureEngine(bench); });
    perform(Message::tr("The sword and the bow"), [&] { yard::measureWeapons(bench); });
    perform(Message::tr("Switches and gates"), [&] { yard::measureWiring(bench); });
    perform(Message::tr("Moving platforms"), [&] { yard::measurePlatforms(bench); });
    perform(Message::tr("The exit"), [&] {
        yard::measureFall(bench);
        yard::measureExit(bench);
    });
    for (const Tile tile : lab.tilesToTry()) {
        const auto *standard = static_cast<const Behaviour *>(lab.schema().tiles.behaviourOf(tile));
        const bool isArrow = standard && standard->traits().pathStep != Cell();
        if (!findings.tiles.contains(tile) && !isArrow)
            perform(Message::tr("The tile %1").arg(describeCharacter(tile)), [&] { yard::measureTile(bench, tile); });
    }
    perform(Message::tr("Keys and locks"), [&] { yard::measureLocks(bench); });
    if (findings.figures.contains("platform"))
        perform(Message::tr("Moving platforms"), [&] { yard::measureLinks(bench); });
    for (const Tile tile : findings.tiles.keys()) {
        if (findings.tiles[tile].behaviour == &behaviours::walker())
            perform(Message::tr("The ground under %1").arg(describeCharacter(tile)),
                    [&] { yard::measureGround(bench, tile); });
    }
    if (lab.hasFailed())
        return;

    // Only in a game with stomping is a monster that cannot be stomped an exception.
    for (probe::TileFinding &finding : findings.tiles) {
        if (findings.figures.value("stomp") == 0)
            finding.figures.remove("stomp");
    }
    findings.settled |= Guessed::Tiles;
    if (findings.figures.contains("weapons"))
        return;
    if (findings.tiles.value(U'^').presence == probe::TileFinding::Presence::Shown)
        findings.missed.append(Message::tr("No weapon was seen."));
    else
        findings.figures["weapons"] = 0;
}

} // namespace

Probing probing()
{
    return {[] { return yard::with({}); }, measurePlatformer, flyRun};
}

} // namespace tw::platformer
