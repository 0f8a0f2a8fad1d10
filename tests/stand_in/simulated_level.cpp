#include "tests/stand_in/simulated_level.h"

#include "core/games/platformer/sim/behaviours.h"
#include "core/games/platformer/sim/step.h"
#include "core/games/platformer/sim/weapons.h"

#include <QJsonArray>
#include <QtMath>

namespace tw::test {

using namespace platformer;

namespace {

constexpr int shown = 1 | 2; ///< listed and visible
constexpr int solid = 4;

QPointF pointOf(const QJsonValue &pair)
{
    return {pair[0].toDouble(), pair[1].toDouble()};
}

QJsonArray spriteAt(int id, QPointF centre, int flags)
{
    return {id, centre.x(), centre.y(), 0, id, flags};
}

QJsonObject lookOf(const QString &name, const Shape &shape)
{
    QJsonArray outline;
    for (const Point corner : shape.corners()) {
        const QPointF fromCentre = (corner - shape.bounds().centre()).toPixels();
        outline.append(QJsonArray{fromCentre.x(), fromCentre.y()});
    }
    return {{"class", name}, {"scale", QJsonArray{1, 1}}, {"outline", outline}};
}

} // namespace

SimulatedLevel::SimulatedLevel(const Map &map)
    : m_controls(map.settings.controls), m_world(map, 0), m_state(m_world.initialState())
{
    const auto makesSprite = [](const TerrainTile &tile) {
        return !tile.is(behaviours::start()) && tile.traits.pathStep == Cell();
    };
    m_world.terrain().forEach(makesSprite, [this](Cell cell) { m_cells.append(cell); });
}

Input SimulatedLevel::inputOf(const QJsonObject &request) const
{
    const QJsonArray held = request["hold"].toArray();
    const QPointF aim = pointOf(request["aim"]);
    Input input{{}, (qRound(qRadiansToDegrees(std::atan2(aim.y(), aim.x()))) + 360) % 360};
    for (const auto &[button, key] : {std::pair(Button::Left, m_controls.left),
                                      {Button::Right, m_controls.right},
                                      {Button::Up, m_controls.up},
                                      {Button::Down, m_controls.down},
                                      {Button::Jump, m_controls.jump},
                                      {Button::Attack, m_controls.attack},
                                      {Button::Swap, m_controls.swap}})
        input.buttons.setFlag(button, held.contains(key));
    return input;
}

void SimulatedLevel::step(const QJsonObject &request)
{
    if (request.contains("place")) {
        m_state.player.feet = Point::fromPixels(pointOf(request["place"])) - m_world.bodyAt({}).centre();
        m_state.player.motion.rise = 0;
    }
    const Point centre = m_world.bodyOf(m_state).centre();
    platformer::step(m_world, m_state, inputOf(request));

    // As Arcade does, it lets a player who was put into a wall live.
    const bool isCrushed = m_state.outcome == Outcome::Lost && m_state.culprit != centre
        && m_world.terrain().at(m_world.cellAt(m_state.culprit)).isWall();
    if (isCrushed)
        m_state.outcome = Outcome::Playing;
}

QJsonArray SimulatedLevel::looks() const
{
    QJsonArray looks{lookOf("Player", m_world.startTile().type->shape),
                     lookOf("Sword", Shape(Box().grown(px(swordHalfSize)))),
                     lookOf("Arrow", Shape(Box().grown(px(shotHalfSize))))};
    for (const Cell cell : m_cells) {
        const TileType &type = *m_world.terrain().at(cell).type;
        looks.append(lookOf(type.name.toString(), type.shape));
    }
    return looks;
}

QJsonArray SimulatedLevel::tileSprite(int id, Cell cell) const
{
    const Piece piece = m_world.pieceAt(cell, m_state);
    const bool isTaken = piece.tile->is(behaviours::key()) && m_state.tiles[cell].isActive;
    const bool isGone = isTaken || (piece.tile->traits.hasFlag && m_world.isFlagged(m_state, cell));
    const bool isSolid = m_world.solidityOf(m_state, piece) != Solidity::None;
    return spriteAt(id, piece.box.centre().toPixels(), (isGone ? 0 : shown) | (isSolid ? solid : 0));
}

QList<QJsonArray> SimulatedLevel::sprites() const
{
    const platformer::Player &player = m_state.player;
    const Point centre = m_world.bodyOf(m_state).centre();
    const bool swings = m_world.hasWeapons() && player.weapon == Weapon::Sword && player.held.holds(Button::Attack);
    const Point tip = Blade(m_world.physics(), centre, player.held.aimDegrees).squares().front().centre();
    QList<QJsonArray> sprites{spriteAt(Player, centre.toPixels(), shown),
                              spriteAt(Sword, swings ? tip.toPixels() : QPointF(), swings ? shown : 0),
                              m_state.shots.isEmpty() ? spriteAt(Arrow, {}, 0)
                                                      : spriteAt(Arrow, m_state.shots.last().position, shown)};
    for (const Cell cell : m_cells)
        sprites.append(tileSprite(sizeOf(sprites), cell));
    return sprites;
}

QJsonObject SimulatedLevel::report()
{
    const QList<QJsonArray> before = std::exchange(m_reported, sprites());
    QJsonArray changed;
    for (qsizetype id = 0; id < m_reported.size(); ++id) {
        if (m_reported[id] != before.value(id))
            changed.append(m_reported[id]);
    }
    if (before.isEmpty())
        return {{"looks", looks()}, {"sprites", changed}};

    const QPointF centre = m_world.bodyOf(m_state).centre().toPixels();
    QJsonArray movers;
    movers.append(QJsonArray{Player, centre.x(), centre.y(), centre.x(), centre.y()});
    return {{"sprites", changed}, {"movers", movers}};
}

} // namespace tw::test
