#include "core/games/maze/maze_session.h"

#include "core/level/resize_offset.h"

namespace tw::maze {
namespace {

constexpr std::array directionButtons{Button::Left, Button::Up, Button::Down, Button::Right};

Mark contactCircle(const Walker &walker)
{
    const QPointF centre = walker.centre();
    return {Mark::Shape::Circle, centre - QPointF(0.3, 0.3), centre + QPointF(0.3, 0.3)};
}

Grid sceneryOf(const Board &board)
{
    Grid scenery(QSize(board.width(), board.height()));
    const Legend &legend = board.legend();
    board.grid().forEachTile([&](Cell cell, Tile tile) {
        if (!legend.isDot(tile) && !legend.isMonster(tile) && tile != legend.player)
            scenery.set(cell, tile);
    });
    return scenery;
}

} // namespace

MazeSession::MazeSession(const Board &board, const Start &start, int lives)
    : m_board(std::make_shared<const Board>(board)), m_scenery(sceneryOf(board)), m_home(board.start(start.cell)),
      m_player{m_home}, m_eaten(qsizetype(board.width()) * board.height()), m_dotsLeft(sizeOf(board.dots())),
      m_tally(start.carried.value_or(Tally{0, lives, 0})), m_random(start.seed + quint64(m_tally.time))
{
    if (const auto *earlier = dynamic_cast<const MazeSession *>(start.resumed))
        resume(*earlier);
}

/// The player's cell, the score and the eaten dots are kept. The monsters start again.
void MazeSession::resume(const MazeSession &earlier)
{
    m_tally = earlier.m_tally;
    m_tally.lives = std::max(m_tally.lives, 1);
    const Board &old = earlier.board();
    const Cell wasAt = earlier.m_player.nearestCell(old);
    const Cell offset = offsetAfterResize(wasAt, old.grid(), board().grid());
    if (board().isFloor(wasAt + offset))
        m_player = {wasAt + offset, earlier.m_player.facing};
    for (const Cell dot : board().dots()) {
        if (old.contains(dot - offset) && earlier.m_eaten.testBit(old.indexOf(dot - offset)) && m_dotsLeft > 1) {
            m_eaten.setBit(board().indexOf(dot));
            --m_dotsLeft;
        }
    }
}

void MazeSession::setColours(quint32 player, quint32 background)
{
    m_playerColour = player;
    m_background = background;
}

Direction MazeSession::randomTurn(const Walker &walker)
{
    QVarLengthArray<Direction, 4> exits;
    for (const Direction direction : directions) {
        if (direction != opposite(walker.facing) && board().neighbour(walker.cell, direction))
            exits.append(direction);
    }
    return exits.isEmpty() ? opposite(walker.facing) : exits[m_random.below(sizeOf(exits))];
}

Events MazeSession::step(Input input)
{
    Events events;
    ++m_tally.time;
    if (std::exchange(m_catcher, std::nullopt)) {
        m_player = {m_home};
        m_wish = m_firstWish;
        m_clock = 0;
        resetMonsters();
        return events;
    }
    steer(input);
    if (m_wish)
        m_player.advance(board(), playerSpeed,
                         [&] { return board().neighbour(m_player.cell, *m_wish) ? *m_wish : m_player.facing; });
    eatDot(events);
    if (m_outcome == Outcome::Won)
        return events;

    m_catcher = moveMonsters(events);
    ++m_clock;
    if (m_catcher) {
        events.append(events::lose);
        if (--m_tally.lives <= 0) {
            m_outcome = Outcome::GameOver;
            events.append(events::gameOver);
        }
    }
    return events;
}

void MazeSession::steer(Input input)
{
    // A key that has just gone down beats one that is still held.
    const Buttons pressed = input.buttons & ~std::exchange(m_held, input.buttons);
    const bool keepsWish = m_wish && input.holds(directionButtons[size_t(*m_wish)]);
    for (const Direction direction : directions) {
        const Button button = directionButtons[size_t(direction)];
        if (pressed.testFlag(button) || (!pressed && !keepsWish && input.holds(button)))
            m_wish = direction;
    }
    if (m_wish == opposite(m_player.facing) && m_player.progress > 0)
        m_player.reverse(board());
}

void MazeSession::eatDot(Events &events)
{
    const Tile tile = board().grid().at(m_player.cell);
    if (m_player.progress != 0 || !board().legend().isDot(tile) || m_eaten.testBit(board().indexOf(m_player.cell)))
        return;
    m_eaten.setBit(board().indexOf(m_player.cell));
    eat(tile, events);
    if (--m_dotsLeft == 0)
        m_outcome = Outcome::Won;
}

Scene MazeSession::scene(CellRect visible) const
{
    Scene scene;
    scene.background = m_background;
    visible &= m_scenery.bounds();
    for (Cell cell{0, visible.top()}; cell.row <= visible.bottom(); ++cell.row) {
        for (cell.column = visible.left(); cell.column <= visible.right(); ++cell.column) {
            if (const Tile tile = board().grid().at(cell);
                board().legend().isDot(tile) && !m_eaten.testBit(board().indexOf(cell)))
                scene.actors.append({centreOf(cell), tile});
        }
    }
    constexpr std::array<qreal, 4> turns{0, 90, -90, 0};
    const bool isChewing = m_player.progress >= stepsPerCell / 2;
    scene.actors.append({player(), emptyTile, isChewing ? "muncher-2" : "muncher", m_player.facing == Direction::Left,
                         turns[size_t(m_player.facing)], m_playerColour});
    addMonsters(scene);
    scene.hitboxes.append(contactCircle(m_player));
    for (const Walker &walker : monsters())
        scene.hitboxes.append(contactCircle(walker));
    if (m_catcher)
        scene.culprit = m_catcher->centre();
    return scene;
}

Positions MazeSession::positions() const
{
    Positions positions{m_player.position(), {}};
    for (const Walker &monster : monsters())
        positions.monsters.append(monster.position());
    return positions;
}

} // namespace tw::maze
