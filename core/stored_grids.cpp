#include "core/stored_grids.h"

#include "core/catalog.h"
#include "core/files/address.h"
#include "core/formats/rows/rows_format.h"
#include "core/game/checks/common_checks.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {

namespace {

/// What a name says of the grid that has it.
enum class Hint { None, Level, Other };

Hint hintOf(const QString &name)
{
    constexpr auto caseless = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression other(
        "palet|colou?r|vert(ex|ic)|offset|score|menu|font|glyph|sprite|bitmap|logo|banner|title|tetr|shape|piece|"
        "kernel|"
        "weight|anim|frame|icon|cursor|direction|lookup|ascii|shader|sql|html|css|credit|usage|help|"
        "(?<![a-z])(art|lut|msg|text|uvs?)(?![a-z])|keymap|key_map|indices|melody|notes",
        caseless);
    static const QRegularExpression level(
        "level|lvl|map|maze|world|stage|board|room|dungeon|layout|grid|tile|niveau|nivel|"
        "carte|labyrin|laberin|terrain|field|arena|floor",
        caseless);
    if (name.contains(other))
        return Hint::Other;
    return name.contains(level) ? Hint::Level : Hint::None;
}

/// The variable's name counts before the file's, and that before its folder's.
Hint hintOf(const QString &file, const QString &name)
{
    const QFileInfo info(file);
    static const QRegularExpression lastKey(R"([^.\[\]]*[^.\[\]\d][^.\[\]]*(?=(\[\d+\])*$))");
    for (const QString &part :
         {lastKey.match(name).captured(), name, info.completeBaseName(), info.path().section('/', -1)}) {
        if (const Hint hint = hintOf(part); hint != Hint::None)
            return hint;
    }
    return Hint::None;
}

/// A level has a few kinds of cell, which come in runs.
bool isLikeLevel(const Grid &grid, Alphabet alphabet, Hint hint)
{
    const int leastSide = hint == Hint::Level ? 3 : 5;
    if (hint == Hint::Other || grid.width() < std::max(leastSide, 4) || grid.height() < leastSide)
        return false;
    qint64 cells = 0;
    qint64 repeats = 0;
    qint64 letters = 0;
    int fullRows = 0;
    for (Cell cell; cell.row < grid.height(); ++cell.row) {
        const int length = alphabet == Alphabet::Numbers ? sizeOf(grid.row(cell.row)) : grid.width();
        fullRows += int(4 * grid.row(cell.row).size() >= 3 * qsizetype(grid.width()));
        for (cell.column = 0; cell.column < length; ++cell.column, ++cells) {
            const Tile tile = grid.at(cell);
            const Tile left = grid.at(cell - Cell{1, 0});
            repeats += int(cell.column > 0 && tile == left);
            letters += int(tile != left && !isNumber(tile) && QChar::isLetter(tile) && QChar::isLetter(left));
        }
    }
    const qsizetype kinds =
        countTiles(grid).size() + int(alphabet == Alphabet::Characters && !grid.find(emptyTile).isEmpty());
    const bool isSure = hint == Hint::Level;
    // Letters that differ from the one before them are words.
    const bool isProse = 8 * letters > cells - repeats + (isSure ? 4 * repeats : 0);
    if (isProse || (!isSure && 2 * fullRows <= grid.height()))
        return false;
    return kinds >= 2 && (isSure ? 2 : 5) * kinds <= cells && (isSure ? 6 : 3) * repeats >= cells;
}

QList<StoredGrid> literalsIn(const QString &path, const Text &text, source::Language language)
{
    const auto program = source::SourceFile::scan(text.bytes(), language);
    QList<StoredGrid> grids;
    for (const source::NamedLiteral &literal : program->literals()) {
        const Hint hint = literal.kind ? hintOf(path, literal.name) : Hint::Other;
        if (hint == Hint::Other)
            continue;
        const QString address = Address{path, literal.name}.toPath();
        const Alphabet alphabet =
            literal.kind == source::GridLiteral::Kind::Numbers ? Alphabet::Numbers : Alphabet::Characters;
        const Level level =
            ownGridFormat(alphabet, address).read(*Text::fromBytes(literal.range.in(program->bytes())), nullptr);
        if (isLiteralPath(address) && isLikeLevel(level.grid, alphabet, hint))
            grids.append({address, alphabet, level.grid});
    }
    return grids;
}

} // namespace

QList<StoredGrid> findStoredGrids(const QString &path, const Text &text)
{
    if (const std::optional<source::Language> language = source::languageOf(path))
        return literalsIn(path, text, *language);
    if (isNameOfOtherFile(path) || Address::of(path))
        return {};
    const Hint hint = hintOf(path, {});
    const Grid numbers = ownGridFormat(Alphabet::Numbers).read(text, nullptr).grid;
    if (numbers.width() > 2 && 4 * numbers.height() > text.lineCount())
        return isLikeLevel(numbers, Alphabet::Numbers, hint) ? QList<StoredGrid>{{path, Alphabet::Numbers, numbers}}
                                                             : QList<StoredGrid>();
    if (hint == Hint::Other || !RowsFormat::looksLikeGrid(text))
        return {};
    return {{path, Alphabet::Characters, ownGridFormat(Alphabet::Characters).read(text, nullptr).grid}};
}

} // namespace tw
