#include "core/game/probe/lab.h"

#include "core/game/checks/common_checks.h"
#include "core/game/game.h"
#include "core/game/header/keys.h"

namespace tw::probe {

Lab::Lab(Host &host, QList<Map> levels, Progress progress)
    : m_host(host), m_levels(std::move(levels)), m_progress(std::move(progress))
{
    for (const Map &level : std::as_const(m_levels)) {
        const std::optional<NextLevel> next = ownNextLevelOf(level);
        if (!m_link && next && next->path)
            m_link = {YamlChange::Kind::Set,
                      {keys::spelling(level.level.header, keys::nextMap)},
                      YamlValue::text(next->name)};
    }
}

const SettingsSchema &Lab::schema() const
{
    return m_levels.first().game->schema;
}

void Lab::perform(const Message &doing, Findings &findings, const std::function<void()> &experiment) const
{
    if (hasFailed())
        return;
    if (m_progress)
        m_progress(doing);
    const Findings before = findings;
    experiment();
    if (hasFailed()) {
        findings = before;
        findings.missed.append(Message::tr("The measuring ended at this step: %1.").arg(doing));
    }
}

Map Lab::compose(Grid grid, QList<YamlChange> header) const
{
    const Map &model = m_levels.first();
    if (const Behaviour *exit = schema().behaviourFor(Behaviour::Role::Exit); exit && !keepsExits()) {
        for (const Cell cell : grid.find(*schema().tiles.firstOf(*exit)))
            grid.set(cell, emptyTile);
    }
    if (m_link && m_ending == Ending::ExitAndLink)
        header.prepend(*m_link);

    QList<Level> models;
    for (const Map &level : m_levels)
        models.append(level.level);
    // The standard tiles, whatever the project has made of them.
    const Map bare = mapOf(model.type(), model.format->composeLike(grid, models), {}, {{}, {.projectFile = QString()}});
    const Result<Text> text = model.format->write(bare.level, {.header = header});
    return bare.withText((text ? *text : bare.level.text).inStyle(m_style));
}

Result<LiveLevel, Refusal> Lab::begin(const Grid &grid)
{
    QList<Text::Style> styles{Text::Style()};
    if (const Text::Style own = m_levels.first().level.text.style(); own != styles.first())
        styles.append(own);
    std::optional<Map> likeliest;
    for (const Text::Style &style : std::as_const(styles)) {
        for (const Ending ending : {Ending::ExitAndLink, Ending::Exit, Ending::Nothing}) {
            m_style = style;
            m_ending = ending;
            const Map map = compose(grid, {});
            likeliest = likeliest.value_or(map);
            Result<LiveLevel, Refusal> level = LiveLevel::open(m_host, map);
            if (level || level.failure().cause != Refusal::Cause::Level)
                return level;
        }
    }
    Result<Startup, Refusal> traced = Startup::traced(m_host, *likeliest);
    if (!traced)
        return traced.failure();
    return LiveLevel(m_host, *likeliest, std::move(*traced));
}

std::optional<LiveLevel> Lab::open(const Grid &grid, const QList<YamlChange> &header)
{
    Result<LiveLevel, Refusal> level = LiveLevel::open(m_host, compose(grid, header));
    return level ? std::optional(std::move(*level)) : std::nullopt;
}

QList<Tile> Lab::tilesToTry() const
{
    constexpr qsizetype mostTiles = 80;
    QList<Tile> tiles;
    for (const TileType &type : schema().tiles.rows)
        tiles.append(type.tile);
    for (const Map &level : m_levels) {
        // Where the rows are not told from the rest, the letters of a sentence may have been read as tiles.
        const auto isMisread = [](const Diagnostic &problem) {
            return problem.code == codes::rowCount || problem.code == codes::badSize;
        };
        const bool isSure = std::ranges::none_of(diagnose(level), isMisread);
        for (const Tile tile : countTiles(isSure ? level.grid() : Grid()).keys()) {
            if (!tiles.contains(tile) && QChar::isPrint(tile) && !QChar::isSpace(tile) && tiles.size() < mostTiles)
                tiles.append(tile);
        }
    }
    return tiles;
}

std::optional<SpriteId> spriteOfTile(const LiveLevel &level, Cell cell, const LiveLevel &plain)
{
    const auto identityOf = [](const LiveLevel &live, SpriteId id) {
        const Look &look = live.stage().look(live.sprite(id).firstLook);
        const Point place = live.birthplaceOf(id);
        return qHashMulti(0, look.className, look.file, look.frame.x(), look.frame.y(), place.x, place.y);
    };
    QSet<size_t> usual;
    for (SpriteId id = 0; id < plain.stage().sprites().size(); ++id) {
        if (plain.sprite(id).isKnown)
            usual.insert(identityOf(plain, id));
    }

    // Of two in one place, the first was made for the tile, and the other for something that it carries.
    std::optional<SpriteId> nearest;
    qreal least = 4 * liveCellSide;
    for (SpriteId id = 0; id < level.stage().sprites().size(); ++id) {
        if (!level.sprite(id).isListed || id == level.playerSprite() || usual.contains(identityOf(level, id)))
            continue;
        if (const qreal distance = lengthOf(level.birthplaceOf(id) - level.middleOf(cell)); distance < least) {
            nearest = id;
            least = distance;
        }
    }
    return nearest;
}

Look scaledLook(const LiveLevel &level, LookId look)
{
    Look scaled = level.stage().look(look);
    scaled.scale *= usualCellSide / level.cellSide();
    return scaled;
}

TileFinding appearanceOf(const LiveLevel &level, SpriteId sprite, Cell cell)
{
    QList<Point> corners = level.outlineOf(sprite);
    Point offset = level.birthplaceOf(sprite) - level.cornerOf(cell);
    const Box bounds = boundsOf(corners) + offset;

    // The game pushes a player out of the floor, and no shape may lie too far from its cell.
    const Length lowest = sprite == level.playerSprite() ? 0 : -px(TileBox::greatestOverhang);
    const Length highest = liveCellSide + px(TileBox::greatestOverhang);
    offset.y += std::max(lowest - bounds.bottom, 0) - std::max(bounds.top - highest, 0);
    for (Point &corner : corners)
        corner = corner + offset;

    TileFinding finding{.look = scaledLook(level, level.sprite(sprite).firstLook)};
    if (corners.size() <= Shape::mostCorners)
        finding.shape = Shape::around(corners);
    else
        finding.shape = Shape(boundsOf(corners));
    return finding;
}

std::optional<QString> findControl(const QStringList &candidates, const std::function<bool(const QString &)> &works)
{
    const auto found = std::ranges::find_if(candidates, works);
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

QList<Point> follow(LiveLevel &level, SpriteId sprite, Tick ticks, const Gesture &gesture)
{
    const auto centre = [&] { return sprite == level.playerSprite() ? level.player() : level.centreOf(sprite); };
    QList<Point> path{centre()};
    for (Tick tick = 0; tick < ticks; ++tick) {
        level.step(gesture);
        if (!level.isPlaying())
            break;
        path.append(centre());
    }
    return path;
}

QList<Point> stepsOf(const QList<Point> &path)
{
    QList<Point> steps;
    for (qsizetype index = 1; index < path.size(); ++index)
        steps.append(path[index] - path[index - 1]);
    return steps;
}

Length medianOf(QList<Length> lengths)
{
    std::ranges::sort(lengths);
    return lengths.value(lengths.size() / 2);
}

} // namespace tw::probe
