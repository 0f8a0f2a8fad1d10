#include "core/games/top_down/adventure/adventure_probing.h"

#include "core/game/probe/lab.h"
#include "core/games/common/wiring_keys.h"
#include "core/games/top_down/adventure/hitbox.h"
#include "core/games/top_down/adventure/monsters.h"
#include "core/games/top_down/behaviours.h"

namespace tw::top_down {

using probe::lengthOf;
using probe::LiveLevel;
using probe::SpriteId;
using probe::TileFinding;

namespace {

constexpr Cell roomStart{2, 4};
constexpr Cell roomSubject{12, 4};
constexpr Cell roomGate{15, 6};

/// A crystal in its corner keeps the game from being won.
Grid roomWith(std::initializer_list<std::pair<Cell, Tile>> tiles)
{
    Grid grid({18, 9});
    for (int row = 0; row < grid.height(); ++row) {
        grid.set({0, row}, U'x', row == 0 || row == grid.height() - 1 ? grid.width() : 1);
        grid.set({grid.width() - 1, row}, U'x');
    }
    grid.set(roomStart, U'P');
    grid.set({1, 1}, U'*');
    for (const auto &[cell, tile] : tiles)
        grid.set(cell, tile);
    return grid;
}

Length inOurPixels(qreal liveLength)
{
    return qRound(liveLength * px(cellSide) / probe::liveCellSide);
}

class AdventureTests
{
public:
    AdventureTests(probe::Lab &lab, const LiveLevel &plain, probe::Findings &findings)
        : m_lab(lab), m_plain(plain), m_findings(findings)
    {
    }

    void run()
    {
        m_findings.tiles[U'P'] = lookOf(m_plain, m_plain.playerSprite(), roomStart);
        m_findings.tiles[U'P'].behaviour = &behaviours::start();
        m_lab.perform(Message::tr("Walking"), m_findings, [this] { measureControls(); });
        m_lab.perform(Message::tr("Switches and gates"), m_findings, [this] { measureWiring(); });
        for (const Tile tile : m_lab.tilesToTry()) {
            if (!m_findings.tiles.contains(tile))
                m_lab.perform(Message::tr("The tile %1").arg(describeCharacter(tile)), m_findings,
                              [&] { measureTile(tile); });
        }
        m_findings.settled.setFlag(Guessed::Tiles, !m_lab.hasFailed());
    }

private:
    static TileFinding lookOf(const LiveLevel &level, SpriteId sprite, Cell cell)
    {
        return {.look = probe::appearanceOf(level, sprite, cell).look};
    }

    LiveLevel *atStart()
    {
        if (!m_level || !m_level->isPlaying())
            m_level = m_lab.open(roomWith({}));
        if (m_level)
            m_level->step({.place = m_level->middleOf(roomStart + Cell{3, 0})}, 2);
        return m_level ? &*m_level : nullptr;
    }

    Point stepWith(const QString &key)
    {
        LiveLevel *level = atStart();
        return level ? probe::stepsOf(probe::follow(*level, level->playerSprite(), 4, {{key}})).value(3) : Point();
    }

    /// The pictures of whatever comes out when this is pressed.
    QSet<QString> weaponsShownBy(const QString &key)
    {
        LiveLevel *level = atStart();
        if (!level)
            return {};
        const QList<probe::Sprite> before = level->stage().sprites();
        level->step({{key}}, 4);
        QSet<QString> shown;
        for (SpriteId id = 0; id < level->stage().sprites().size(); ++id) {
            const probe::Sprite &sprite = level->sprite(id);
            const bool isNew = !before.value(id).isVisible || before[id].centre != sprite.centre;
            if (sprite.isVisible && isNew && id != level->playerSprite() && level->isPlaying())
                shown.insert(level->stage().look(sprite.look).file);
        }
        level->step({}, 2 * ticksPerSecond);
        return shown;
    }

    void measureControls()
    {
        GameControls controls;
        const auto find = [this](QString &control, const QStringList &candidates, Point way) {
            const auto moves = [&](const QString &key) {
                const Point step = stepWith(key);
                return step.x * way.x + step.y * way.y > 0;
            };
            control = probe::findControl(candidates, moves).value_or(QString());
            return !control.isEmpty();
        };
        if (!find(controls.right, {"RIGHT", "D"}, {1, 0}) || !find(controls.left, {"LEFT", "A", "Q"}, {-1, 0})
            || !find(controls.up, {"UP", "W", "Z"}, {0, 1}) || !find(controls.down, {"DOWN", "S"}, {0, -1})) {
            m_findings.missed.append(Message::tr("The player could not be made to walk with the usual keys."));
            return;
        }
        m_findings.figures["run"] = inOurPixels(stepWith(controls.right).x);

        QSet<QString> first;
        const auto attacks = [&](const QString &key) {
            return key != controls.right && !(first = weaponsShownBy(key)).isEmpty();
        };
        const auto swaps = [&](const QString &key) {
            weaponsShownBy(key);
            return weaponsShownBy(controls.attack) != first;
        };
        if (const std::optional<QString> attack = probe::findControl({"D", "SPACE", "X", "MOUSE_LEFT"}, attacks)) {
            controls.attack = *attack;
            controls.swap = probe::findControl({"R", "TAB", "C", "MOUSE_RIGHT"}, swaps).value_or(controls.swap);
        } else {
            m_findings.missed.append(Message::tr("No weapon was seen."));
        }
        m_findings.controls = controls;
    }

    void measureWiring()
    {
        const Grid grid = roomWith({{roomSubject, U'^'}, {roomGate, U'|'}});
        const auto entry = [&](Cell cell, const char *key, const YamlValue &value) {
            return YamlValue::sequence({YamlValue::mapping({{"x", YamlValue::number(cell.column)},
                                                            {"y", YamlValue::number(grid.height() - 1 - cell.row)},
                                                            {key, value}})});
        };
        const YamlValue id = YamlValue::text("first");
        const std::optional<LiveLevel> level =
            m_lab.open(grid,
                       {{YamlChange::Kind::Set, {keys::switches.toString()}, entry(roomSubject, "id", id)},
                        {YamlChange::Kind::Set,
                         {keys::gates.toString()},
                         entry(roomGate, "open_if", YamlValue::mapping({{"switch_is_on", id}}))}});
        if (!level || !level->hasSolidFrom(roomGate))
            return;
        for (const Cell cell : {roomSubject, roomGate}) {
            if (const std::optional<SpriteId> sprite = probe::spriteOfTile(*level, cell, m_plain)) {
                TileFinding &finding = m_findings.tiles[grid.at(cell)] = lookOf(*level, *sprite, cell);
                finding.behaviour = m_lab.schema().tiles.behaviourOf(grid.at(cell));
            }
        }
    }

    void measureTile(Tile tile)
    {
        TileFinding &finding = m_findings.tiles[tile];
        std::optional<LiveLevel> level = m_lab.open(roomWith({{roomSubject, tile}}));
        finding.presence = level ? TileFinding::Presence::Ignored : TileFinding::Presence::Refused;
        if (!level)
            return;
        const std::optional<SpriteId> sprite = probe::spriteOfTile(*level, roomSubject, m_plain);
        if (!sprite)
            return;
        finding = lookOf(*level, *sprite, roomSubject);
        level->watchOnly({*sprite});
        const QList<Point> path = probe::follow(*level, *sprite, ticksPerSecond);
        if (level->sprite(*sprite).isSolid) {
            finding.behaviour = &behaviours::wall();
            return;
        }
        const tw::Behaviour *mover = movementOf(*level, *sprite, path, finding);
        for (Tick tick = 0; tick < ticksPerSecond && level->sprite(*sprite).isPresent(); ++tick)
            level->step({.place = level->centreOf(*sprite)});
        if (!level->isPlaying() && mover)
            finding.behaviour = mover;
        else if (!level->isPlaying())
            finding.behaviour = tile == U'O' ? &behaviours::hole() : &behaviours::hazard();
        else if (!level->sprite(*sprite).isPresent() && tile == U'*')
            finding.behaviour = &behaviours::coin();
    }

    /// Null if it stays in its place.
    static const tw::Behaviour *movementOf(LiveLevel &level, SpriteId sprite, const QList<Point> &path,
                                           TileFinding &finding)
    {
        const Box range = probe::boundsOf(path);
        if (range.width() + range.height() < px(8))
            return nullptr;
        // A blob may well set off along a row, but not at a spinner's pace.
        if ((range.width() == 0 || range.height() == 0) && lengthOf(path[2] - path[1]) > px(3)) {
            finding.figures[spinnerAxis.key] = int(range.width() == 0);
            finding.figures["speed"] = inOurPixels(lengthOf(path[2] - path[1]));
            return &behaviours::spinner();
        }
        // A blob can be led further from its cell than a bat ever goes.
        const auto isFar = [&] {
            return (level.birthplaceOf(sprite) - level.centreOf(sprite)).x > 5 * probe::liveCellSide;
        };
        for (Tick tick = 0; tick < 8 * ticksPerSecond && !isFar(); ++tick)
            level.step({.place = Point{level.centreOf(sprite).x - 5 * probe::liveCellSide / 2,
                                       level.middleOf(roomSubject).y}});
        return isFar() ? &behaviours::blob() : &behaviours::bat();
    }

    probe::Lab &m_lab;
    const LiveLevel &m_plain;
    probe::Findings &m_findings;
    std::optional<LiveLevel> m_level;
};

} // namespace

Probing adventureProbing()
{
    return {[] { return roomWith({}); },
            [](probe::Lab &lab, const LiveLevel &plain, probe::Findings &findings) {
                AdventureTests(lab, plain, findings).run();
            },
            walkRun};
}

} // namespace tw::top_down
