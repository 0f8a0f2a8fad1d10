#pragma once

#include "core/game/probe/findings.h"
#include "core/game/probe/live_level.h"
#include "core/text/yaml_edit.h"

namespace tw::probe {

/// Writes levels for experiments, in the style of the game's own, and has the game play them.
class Lab
{
public:
    using Progress = std::function<void(const Message &doing)>;

    /// `levels` are the game's own, all of one type. There is at least one, and the first is the closest model.
    Lab(Host &host, QList<Map> levels, Progress progress = {});

    /// Finds a way of writing this grid that the game takes: with its exit and a next level, or without. Call it first.
    Result<LiveLevel, Refusal> begin(const Grid &grid);
    /// Nothing if the game refuses it. Any level that was opened before can be looked at, but no longer played.
    std::optional<LiveLevel> open(const Grid &grid, const QList<YamlChange> &header = {});

    /// Runs an experiment that adds to the findings. What it saw is not kept if the game failed meanwhile, and no other
    /// is run after that.
    void perform(const Message &doing, Findings &findings, const std::function<void()> &experiment) const;

    bool keepsExits() const { return m_ending != Ending::Nothing; }
    bool hasFailed() const { return m_host.failure().has_value(); }

    const SettingsSchema &schema() const;
    /// The standard tiles, and then the other characters of the game's own levels.
    QList<Tile> tilesToTry() const;

private:
    enum class Ending { ExitAndLink, Exit, Nothing };

    Map compose(Grid grid, QList<YamlChange> header) const;

    Host &m_host;
    QList<Map> m_levels;
    Progress m_progress;
    std::optional<YamlChange> m_link; ///< to a next level, as the game's own have it
    Ending m_ending = Ending::ExitAndLink;
    Text::Style m_style;
};

/// The sprite that the game has made for the tile in this cell, though it may put it a few cells away. `plain` is the
/// same level with that cell empty.
std::optional<SpriteId> spriteOfTile(const LiveLevel &level, Cell cell, const LiveLevel &plain);

/// Its picture and its shape, as the tile of that cell.
TileFinding appearanceOf(const LiveLevel &level, SpriteId sprite, Cell cell);
Look scaledLook(const LiveLevel &level, LookId look);

/// The first of the candidates that `works`.
std::optional<QString> findControl(const QStringList &candidates, const std::function<bool(const QString &)> &works);

/// Its centre at each of the next ticks, and before them. It ends early if play does.
QList<Point> follow(LiveLevel &level, SpriteId sprite, Tick ticks, const Gesture &gesture = {});

/// From each point to the next.
QList<Point> stepsOf(const QList<Point> &path);

/// 0 if there are none.
Length medianOf(QList<Length> lengths);

} // namespace tw::probe
