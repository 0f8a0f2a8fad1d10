#include "core/project/draft/art_guess.h"

#include "core/files/picture_file.h"
#include "core/project/draft/behaviour_guess.h"
#include "core/project/draft/tile_guess.h"
#include "core/project/folder.h"

#include <QRegularExpression>

namespace tw {

namespace {

/// Those that the code gives for its tiles, and then the usual ones.
QList<int> likelySides(const QList<SourceLine> &source)
{
    static const QRegularExpression constant(R"((?:tile|sprite|block|cell)_?(?:size|width|w)\b\W{1,4}(\d+))", caseless);
    QList<int> sides;
    for (const SourceLine &line : source) {
        if (const int side = constant.match(line.code).captured(1).toInt(); side >= 8)
            sides.append(side);
    }
    return sides + QList{32, 16, 64};
}

} // namespace

ArtGuesser::ArtGuesser(const QDir &folder, const FileSystem &files)
    : m_folder(folder), m_files(files), m_pictures(FolderListing::of(folder.path(), files, isPictureName).files)
{
    for (QString &name : m_pictures)
        name = folder.relativeFilePath(name);
    std::ranges::stable_partition(m_pictures, std::not_fn(isOtherPeoplesPath));
}

QString ArtGuesser::resolve(const QString &literal) const
{
    // The code may put the path together from parts, so the longest ending that a file has is taken.
    for (QString ending = QString(literal).replace('\\', '/'); !ending.isEmpty(); ending = ending.section('/', 1)) {
        for (const QString &path : m_pictures) {
            if (path == ending || path.endsWith('/' + ending))
                return path;
        }
    }
    return {};
}

QString ArtGuesser::named(const QString &name, const SettingsSchema &schema) const
{
    const Behaviour *meant = guessBehaviour(schema, name, Habit::None);
    QString likeIt;
    for (const QString &path : m_pictures) {
        const QString own = nameFromIdentifier(path.section('/', -1).section('.', 0, 0));
        if (own.compare(name, Qt::CaseInsensitive) == 0)
            return path;
        const bool isOneWord = own.count(' ') == 0;
        if (meant && likeIt.isEmpty() && isOneWord && !meant->encloses
            && guessBehaviour(schema, own, Habit::None) == meant)
            likeIt = path;
    }
    return likeIt;
}

QMap<Tile, PictureName> ArtGuesser::numbered(const QList<Tile> &tiles, Tile empty,
                                             const QList<SourceLine> &source) const
{
    if (tiles.isEmpty() || !isNumber(tiles.first()))
        return {};
    const QMap<Tile, PictureName> files = fromNumberedFiles(tiles);
    return files.isEmpty() ? fromSheet(tiles, empty, source) : files;
}

QMap<Tile, PictureName> ArtGuesser::fromNumberedFiles(const QList<Tile> &tiles) const
{
    static const QRegularExpression numberedName(R"(^((?:.*/)?(?:(?:tile|block)[ _-]?)?)(\d{1,9})\.\w+$)", caseless);
    static const QRegularExpression ofTiles("tile|block|textur|terrain", caseless);
    static const QRegularExpression ofFrames(
        "anim|sprite|idle|walk|run|jump|death|attack|player|enemy|npc|weapon|digit|explo", caseless);
    QMap<QString, QMap<Tile, PictureName>> series;
    for (const QString &path : m_pictures) {
        const QRegularExpressionMatch match = numberedName.match(path);
        const QString start = match.captured(1);
        const Tile tile = numberTile(match.captured(2).toInt());
        if (match.hasMatch() && tiles.contains(tile) && (start.contains(ofTiles) || !start.contains(ofFrames)))
            series[start].insert(tile, {path});
    }
    QMap<Tile, PictureName> best;
    for (const QMap<Tile, PictureName> &pictures : std::as_const(series)) {
        if (pictures.size() > best.size() && 2 * pictures.size() >= tiles.size())
            best = pictures;
    }
    return best;
}

QMap<Tile, PictureName> ArtGuesser::fromSheet(const QList<Tile> &tiles, Tile empty,
                                              const QList<SourceLine> &source) const
{
    static const QRegularExpression sheetName("(tile|sprite)[ _-]?(s\\b|set|sheet|map)|terrain|atlas", caseless);
    const int greatest = numberOf(std::ranges::max(tiles));
    const QList<int> sides = likelySides(source);
    for (const QString &path : m_pictures) {
        const Result<PictureFile> file =
            path.section('/', -1).contains(sheetName) ? inspectPicture(m_files, m_folder.filePath(path)) : Message();
        static const QRegularExpression statedSize(R"((\d\d)x\1)");
        const int stated = statedSize.match(path).captured(1).toInt();
        if (!file)
            continue;
        for (const int side : stated > 0 ? QList{stated} : sides) {
            const SheetLayout sheet{{side, side}};
            const QSize count = sheet.countIn(file->size);
            if (count * side != file->size || count.width() * count.height() <= greatest)
                continue;
            // Where 0 is the empty cell, the first frame is most often 1.
            const bool countsFromZero = empty != numberTile(0);
            QMap<Tile, PictureName> frames;
            for (const Tile tile : tiles) {
                if (const int index = numberOf(tile) - (countsFromZero ? 0 : 1); index >= 0)
                    frames.insert(tile, {path, sheet, {index % count.width(), index / count.width()}});
            }
            return frames;
        }
    }
    return {};
}

} // namespace tw
