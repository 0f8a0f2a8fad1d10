#include "core/games/top_down/adventure/step.h"

#include <cmath>

namespace tw::top_down {

namespace {

class TickPlayer
{
public:
    TickPlayer(const AdventureWorld &world, AdventureState &state) : m_world(world), m_state(state) {}

    Events play(Input input)
    {
        ++m_state.tick;
        steer(input);
        m_state.held = input.buttons;
        moveBoomerang();
        const Hitbox body = m_world.bodyAt(m_state.centre);
        const std::optional<Hitbox> weapon = weaponOut();
        const bool hasKilled = meetMonsters(body, weapon);
        const bool hasStruck = weapon && strike(*weapon);
        if (m_state.swordTicks > 0)
            --m_state.swordTicks;
        else if (m_state.boomerang && !m_state.boomerang->isReturning
                 && (hasKilled || hasStruck || m_state.boomerang->flown >= boomerangRange))
            turnBoomerang();
        m_world.forEachCellNear(body.bounds(), [&](Cell cell) { touch(body, cell); });
        if (const std::optional<Cell> danger = m_world.dangerAt(m_state.centre))
            loseTo(pixelCentreOf(*danger));
        if (m_state.outcome == Outcome::Playing && hasWon(body))
            m_state.outcome = Outcome::Won;
        if (m_state.outcome == Outcome::Playing && !m_world.portals().isEmpty())
            usePortal(body);
        return m_events;
    }

private:
    void steer(Input input)
    {
        const Buttons pressed = input.buttons & ~m_state.held;
        if (const std::optional<Direction> direction = firstOf(input.buttons); direction && m_state.swordTicks == 0)
            m_state.facing = direction->step;
        if (pressed.testFlag(Button::Swap) && !m_state.isWeaponOut()) {
            m_state.weapon = m_state.weapon == Weapon::Sword ? Weapon::Boomerang : Weapon::Sword;
            m_events.append(events::swap);
        }
        const bool attacks = pressed.testFlag(Button::Attack) && !m_state.isWeaponOut();
        if (attacks)
            m_state.flipped.clear();
        if (attacks && m_state.weapon == Weapon::Sword) {
            m_state.swordTicks = AdventureState::strokeTicks;
            m_events.append(events::sword);
        }
        const auto axis = [&](Button less, Button more) { return int(input.holds(more)) - int(input.holds(less)); };
        if (m_state.swordTicks == 0)
            walk({axis(Button::Left, Button::Right), axis(Button::Up, Button::Down)});
        if (attacks && m_state.weapon == Weapon::Boomerang) {
            m_state.boomerang = {m_state.centre, m_state.facing};
            m_events.append(events::throwWeapon);
        }
    }

    void walk(Cell direction)
    {
        const int pace = paceAt(m_state.tick, m_world.rules().run);
        const QPoint from = m_state.centre;
        m_state.centre = m_world.walk(from, direction, pace, m_state);
        const bool isStraight = direction.toPoint().manhattanLength() == 1;
        if (m_state.centre == from && isStraight && m_world.rules().slidesRoundCorners)
            m_state.centre = m_world.slide(from, direction, pace, m_state);
    }

    std::optional<Cell> touched(const Hitbox &body, const Behaviour &behaviour, std::optional<Cell> except = {}) const
    {
        std::optional<Cell> found;
        m_world.forEachCellNear(body.bounds(), [&](Cell cell) {
            if (m_world.at(cell).is(behaviour) && cell != except && body.meets(m_world.hitboxOf(cell)))
                found = cell;
        });
        return found;
    }

    bool hasWon(const Hitbox &body) const
    {
        if (m_world.exits().empty())
            return m_state.coinsLeft == 0 && m_events.contains(events::coin);
        return m_world.exitsWork(m_state) && touched(body, behaviours::exit());
    }

    void usePortal(const Hitbox &body)
    {
        if (m_state.portal && !body.meets(m_world.hitboxOf(*m_state.portal)))
            m_state.portal.reset();
        const std::optional<Cell> entered = touched(body, behaviours::portal(), m_state.portal);
        if (!entered || !m_world.portals().contains(*entered))
            return;
        m_state.portal = m_world.portals().value(*entered);
        m_state.centre = pixelCentreOf(*m_state.portal);
        m_events.append(events::portal);
    }

    void moveBoomerang()
    {
        if (!m_state.boomerang)
            return;
        Boomerang &boomerang = *m_state.boomerang;
        const QPointF home = m_state.centre - boomerang.centre;
        const qreal distance = std::sqrt(QPointF::dotProduct(home, home));
        boomerang.flown += boomerangSpeed;
        if (!boomerang.isReturning)
            boomerang.centre += boomerang.heading.toPoint() * boomerangSpeed;
        else if (distance > boomerangSpeed)
            boomerang.centre += home * (boomerangSpeed / distance);
        else
            m_state.boomerang.reset();
    }

    void turnBoomerang()
    {
        m_state.boomerang->isReturning = true;
        m_state.flipped.clear();
    }

    std::optional<Hitbox> weaponOut() const
    {
        if (m_state.swordTicks > 0)
            return Hitbox::sword(m_state.centre, m_state.facing);
        if (m_state.boomerang)
            return Hitbox{&outlines::boomerang, m_state.boomerang->centre.toPoint()};
        return std::nullopt;
    }

    /// Moves them, and returns whether the weapon has killed any.
    bool meetMonsters(const Hitbox &body, const std::optional<Hitbox> &weapon)
    {
        bool hasKilled = false;
        for (const int number : m_world.monstersFor(body.bounds() | weapon.value_or(body).bounds())) {
            if (m_state.dead.testBit(number))
                continue;
            const Monster &monster = m_world.monsters()[size_t(number)];
            monster.behaviour->update(m_world, m_state, monster);
            const Hitbox hitbox = m_state.hitboxOf(m_world, monster);
            if (weapon && weapon->meets(hitbox)) {
                m_state.dead.setBit(number);
                m_events.append(events::kill);
                hasKilled = true;
            } else if (body.meets(hitbox)) {
                loseTo(hitbox.centre);
            }
        }
        return hasKilled;
    }

    /// Returns whether the weapon has met something that turns a boomerang back.
    bool strike(const Hitbox &weapon)
    {
        bool isStopped = false;
        const bool isSword = m_state.swordTicks > 0;
        // Before any switch is flipped, which may open a gate.
        forEachCellUnder(weapon.bounds(), [&](Cell cell) {
            isStopped |= m_world.traitsAt(cell).takesHits || m_world.isSolid(cell, m_state);
        });
        m_world.forEachCellNear(weapon.bounds(), [&](Cell cell) {
            const Traits &traits = m_world.traitsAt(cell);
            if (traits.takesHits && weapon.meets(m_world.hitboxOf(cell)))
                flip(Board::numberOf(cell, m_world.switches()));
            else if ((isSword && traits.isTakenBySword) || traits.isUnplayable)
                touch(weapon, cell);
        });
        return isStopped;
    }

    void flip(int number)
    {
        if (m_state.flipped.contains(number))
            return;
        m_state.flipped.append(number);
        m_state.switchesOn.toggleBit(number);
        m_state.openGates = m_world.openGates(m_state.switchesOn);
        m_events.append(events::switchFlip);
    }

    void touch(const Hitbox &toucher, Cell cell)
    {
        TickContext context{m_world, m_state, m_events};
        if (toucher.meets(m_world.hitboxOf(cell)))
            m_world.at(cell).touch(context, cell);
    }

    void loseTo(QPoint culprit)
    {
        m_state.culprit = culprit;
        if (std::exchange(m_state.outcome, Outcome::Lost) != Outcome::Lost)
            m_events.append(events::lose);
    }

    const AdventureWorld &m_world;
    AdventureState &m_state;
    Events m_events;
};

} // namespace

AdventureState AdventureState::initial(const AdventureWorld &world, Cell start)
{
    AdventureState state;
    state.centre = pixelCentreOf(start);
    static_cast<Progress &>(state) = world.freshProgress();
    state.dead.resize(sizeOf(world.monsters()));
    state.switchesOn = world.initialSwitches();
    state.openGates = world.openGates(state.switchesOn);
    for (const Monster &monster : world.monsters())
        monster.behaviour->begin(world, state, monster);
    return state;
}

Events step(const AdventureWorld &world, AdventureState &state, Input input)
{
    return TickPlayer(world, state).play(input);
}

} // namespace tw::top_down
