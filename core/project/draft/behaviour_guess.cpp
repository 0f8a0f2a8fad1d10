#include "core/project/draft/behaviour_guess.h"

#include <QRegularExpression>

namespace tw {

namespace {

struct Meaning
{
    QRegularExpression words;
    QStringList behaviours; ///< the first that a game has is taken
};

Meaning meaning(const QString &words, const QStringList &behaviours)
{
    return {QRegularExpression("(?<![a-z])(" + words + ")(e?s)?(?![a-z])", QRegularExpression::CaseInsensitiveOption),
            behaviours};
}

/// The more telling words come first: a "coin block" is no wall.
const QList<Meaning> &meanings()
{
    static const QList<Meaning> table{
        meaning("player|hero|start|spawn|pacman|joueur", {"start"}),
        meaning("exit|goal|finish|flag|sortie", {"exit"}),
        meaning("checkpoint", {"checkpoint"}),
        meaning("coin|gem|diamond|crystal|pellet|dot|collectible|collectable|collect|treasure|food|fruit|star",
                {"coin"}),
        meaning("lava|spike|hazard|trap|acid|fire|saw|danger", {"hazard"}),
        meaning("hole|pit", {"hole", "hazard"}),
        meaning("ladder|vine", {"ladder"}),
        meaning("spring|trampoline|bouncer", {"spring"}),
        meaning("portal|teleport|teleporter", {"portal"}),
        meaning("key", {"key"}),
        meaning("lock", {"lock"}),
        meaning("bat|bee|fly|bird", {"flyer"}),
        meaning("enemy|enemie|monster|slime|goomba", {"walker"}),
        meaning("decoration|decor|cloud|flower|background|torch", {"decoration"}),
        meaning("wall|brick|solid|stone|rock|crate|mur|obstacle", {"wall"}),
        meaning("floor|ground|grass|dirt|path|sand", {"floor", "wall"}),
        meaning("platform|block", {"wall"}),
        meaning("door|porte", {"door"}),
        meaning("tree|bush|gate|water|box|ghost|boss|heart|ice|bomb|switch|lever|chest|bonus|target|powerup|npc", {}),
    };
    return table;
}

} // namespace

bool isNameOfTile(const QString &name)
{
    return isNameOfEmptyCell(name)
        || std::ranges::any_of(meanings(), [&](const Meaning &each) { return name.contains(each.words); });
}

bool isNameOfEmptyCell(const QString &name)
{
    static const Meaning empty = meaning("empty|air|blank|nothing|sky|void|vide", {});
    return name.contains(empty.words);
}

const Behaviour *guessBehaviour(const SettingsSchema &schema, const QString &name, Habit habit)
{
    const auto named = std::ranges::find_if(meanings(), [&](const Meaning &each) { return name.contains(each.words); });
    const bool hasGround = std::ranges::count(schema.behaviours, QStringView(u"floor"), &Behaviour::id) == 0;
    QStringList likely;
    const bool mayBeStart = habit == Habit::None || habit == Habit::Lone;
    if (named != meanings().end() && (mayBeStart || !named->behaviours.contains("start")))
        likely = named->behaviours;
    else if (habit == Habit::Lone)
        likely = {"start"};
    else if (habit == Habit::Border || habit == Habit::Bulk || (habit == Habit::Massed && hasGround))
        likely = {"wall"};
    for (const QString &id : std::as_const(likely)) {
        if (const auto found = std::ranges::find(schema.behaviours, id, &Behaviour::id);
            found != schema.behaviours.end())
            return *found;
    }
    return nullptr;
}

} // namespace tw
