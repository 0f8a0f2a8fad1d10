#include "core/project/draft/physics_guess.h"

#include <QRegularExpression>

namespace tw {

namespace {

struct Assignment
{
    const SourceLine *line = nullptr;
    QString name; ///< as written
    QString word; ///< in capitals, with no underscore before it
    QString number;
};

QList<Assignment> assignmentsIn(const PythonSource &source)
{
    static const QRegularExpression assignment(
        R"((?:^|[(,])\s*(?:\w+\.)*_*([A-Za-z]\w*)\s*(?::[^=,()]+)?=\s*-?\s*(\d+\.?\d*|\.\d+)\s*(?=[,;)]|$))");
    static const QRegularExpression multiJump(R"((enable_multi_jump)\((?:allowed_jumps\s*=)?\s*(\d+)\s*\))");
    QList<Assignment> found;
    for (const SourceLine &line : source) {
        for (const QRegularExpressionMatch &match :
             (line.code.contains("multi_jump") ? multiJump : assignment).globalMatch(line.code))
            found.append(
                {&line, match.captured(1), match.captured(1).toUpper(), QString::number(match.captured(2).toDouble())});
    }
    return found;
}

/// The names of each figure, the surest first. One that starts with "?" says nothing of whose figure it is.
QStringList namesOf(const QString &key)
{
    static const QString speed = "(MOVEMENT_|MOVE_|MOVING_|RUN_|RUNNING_|WALK_|WALKING_|HORIZONTAL_)?SPEED(_X)?";
    static const QString jump = "JUMP(ING)?_(SPEED|FORCE|VELOCITY|STRENGTH|POWER)";
    static const QHash<QString, QStringList> names{
        {"run", {"PLAYER_MOVEMENT_SPEED", "(PLAYER|HERO)_" + speed, "?(MOVEMENT|MOVE|RUN|RUNNING|WALK)_SPEED"}},
        {"jump", {"PLAYER_JUMP_SPEED", "(PLAYER|HERO)_" + jump, '?' + jump}},
        {"gravity", {"PLAYER_GRAVITY", "(PLAYER|HERO|WORLD|GAME)_GRAVITY\\w*", "?GRAVITY(_CONSTANT|_FORCE)?"}},
        {"jumps", {"ENABLE_MULTI_JUMP", "?(PLAYER_)?(MAX_JUMPS|MAX_JUMP_COUNT)"}},
        {"cell",
         {"(TILE|CELL)_?SIZE", "(GRID|TILE|CELL)_PIXEL_SIZE", "?(GRID|BLOCK)_SIZE", "?(TILE|CELL)_(WIDTH|SIDE)",
          "?TILE|CELL"}},
        {"climb", {"(PLAYER_)?(CLIMB|CLIMBING|LADDER)_SPEED"}},
        {"slime", {"(BLOB|SLIME)S?_" + speed, "(BLUE|GREEN)_(BLOB|SLIME)_" + speed}},
        {"bat", {"BATS?_" + speed}},
        {"platform", {"(MOVING_)?PLATFORMS?_" + speed}},
        {"arrow", {"ARROW_(INITIAL_)?(SPEED|VELOCITY)"}},
        {"arrow-gravity", {"ARROW_GRAVITY"}}};
    return names.value(key);
}

bool belongsToSomethingElse(const SourceLine &line)
{
    static const QRegularExpression other(
        "monster|enem|arrow|bow|weapon|sword|projectile|bullet|blob|slime|boss|particle|camera|\\bbat",
        QRegularExpression::CaseInsensitiveOption);
    return (line.className.isEmpty() ? line.file.section('/', -1) : line.className).contains(other);
}

/// A name that its own file goes on to use beats one that is only set, and then the player's own code wins.
int likelihoodOf(const Assignment &assignment, const PythonSource &source)
{
    const SourceLine &own = *assignment.line;
    const bool isUsed = std::ranges::any_of(source, [&](const SourceLine &line) {
        return &line != &own && line.file == own.file && line.code.contains(assignment.name);
    });
    return 2 * int(isUsed) + int((own.file + own.className).contains("player", Qt::CaseInsensitive));
}

QList<Assignment> candidatesFor(const QString &key, const QList<Assignment> &assignments, const PythonSource &source)
{
    constexpr int mostCandidates = 8;
    QList<Assignment> candidates;
    for (const QString &name : namesOf(key)) {
        const bool isVague = name.startsWith('?');
        const QRegularExpression pattern(QRegularExpression::anchoredPattern(name.sliced(int(isVague))));
        QList<Assignment> matching;
        for (const Assignment &each : assignments) {
            if (matching.size() < mostCandidates && each.word.contains(pattern)
                && !(isVague && belongsToSomethingElse(*each.line)))
                matching.append(each);
        }
        std::ranges::stable_sort(matching, std::greater(),
                                 [&](const Assignment &each) { return likelihoodOf(each, source); });
        candidates += matching;
    }
    return candidates;
}

std::optional<Guess> guessFigure(const Parameter &parameter, const QList<Assignment> &candidates)
{
    if (candidates.isEmpty())
        return std::nullopt;
    const auto rounded = [](const Assignment &each) {
        return QString::number(std::round(each.number.toDouble() * 100) / 100);
    };
    const auto chosen =
        std::ranges::find_if(candidates, [&](const Assignment &each) { return bool(parameter.parse(rounded(each))); });
    if (chosen == candidates.end()) {
        const Message reason = parameter.isSpeed
            ? Message::tr("%1 has %2, which is out of range: it may be for a second and not a tick")
            : Message::tr("%1 has %2, which is out of range");
        return Guess{parameter.key, {}, reason.arg(candidates.first().line->place()).arg(candidates.first().number)};
    }

    Guess guess{parameter.key, rounded(*chosen), Message::verbatim(chosen->line->place())};
    const auto rival =
        std::ranges::find_if(candidates, [&](const Assignment &each) { return each.number != chosen->number; });
    if (rival != candidates.end())
        guess.reason = Message::tr("%1, but %2 has %3").arg(guess.reason).arg(rival->line->place()).arg(rival->number);
    return guess;
}

/// A size that the code goes on to multiply by a scale is that of a picture. The cell's is the product.
QList<Assignment> asDrawn(QList<Assignment> sizes, const QList<Assignment> &assignments, const PythonSource &source)
{
    for (Assignment &size : sizes) {
        const auto scalesIt = [&](const Assignment &scale) {
            if (!scale.word.contains("SCAL"))
                return false;
            const QRegularExpression product(
                QString(R"(\b%1\s*\*\s*[\w.]*\b%2\b|\b%2\s*\*\s*[\w.]*\b%1\b)").arg(size.name, scale.name));
            return std::ranges::any_of(source, [&](const SourceLine &line) { return line.code.contains(product); });
        };
        if (const auto scale = std::ranges::find_if(assignments, scalesIt); scale != assignments.end())
            size.number = QString::number(size.number.toDouble() * scale->number.toDouble());
    }
    return sizes;
}

} // namespace

QList<Guess> guessPhysics(const PythonSource &source, const SettingsSchema &schema)
{
    const QList<Assignment> assignments = assignmentsIn(source);
    const auto candidates = [&](const Parameter &parameter) {
        return candidatesFor(parameter.key, assignments, source);
    };
    const std::optional<Guess> cell = schema.cellSide
        ? guessFigure(*schema.cellSide, asDrawn(candidates(*schema.cellSide), assignments, source))
        : std::nullopt;
    const int cellSide = cell && !cell->value.isEmpty() ? cell->value.toInt() : usualCellSide;

    QList<Guess> guesses;
    if (cell && cell->value != QString::number(usualCellSide))
        guesses.append(*cell);
    for (const Parameter *parameter : schema.groups.first().parameters) {
        if (parameter == schema.cellSide)
            continue;
        if (const std::optional<Guess> guess = guessFigure(parameter->inCellsOf(cellSide), candidates(*parameter)))
            guesses.append(*guess);
    }
    return guesses;
}

} // namespace tw
