#include "core/settings/picture_reader.h"

#include "core/files/picture_file.h"
#include "core/settings/arcade.h"

namespace tw {

Picture PictureReader::read(const YamlNode &node)
{
    return node.isMapping() ? readFrame(node) : readFile(node);
}

Picture PictureReader::arcadeImage(const QString &name)
{
    return pictureAt(arcadePath(arcadePrefix.toString() + "images/" + name + ".png"));
}

Picture PictureReader::pictureAt(const QString &path) const
{
    return path.isEmpty() ? Picture() : Picture{path, {}, m_reader.files().stamp(FileSystem::Query::Content, path)};
}

QString PictureReader::arcadePath(const QString &name)
{
    if (!m_arcadeFolders)
        m_arcadeFolders = arcadeResourceFolders(m_reader.files(), m_reader.folder(), m_chosenArcadeFolder);
    for (const QString &path : arcadePathsOf(name, *m_arcadeFolders)) {
        if (m_reader.files().hasFile(path))
            return path;
    }
    return {};
}

Picture PictureReader::readFile(const YamlNode &name)
{
    constexpr qint64 largestBytes = qint64(8) << 20;
    const FileSystem &files = m_reader.files();
    const auto refuse = [&](const Message &why, Severity severity = Severity::Error) {
        m_reader.report(name.start(), why.arg(name.value()), severity);
        return Picture();
    };

    if (isArcadeName(name.view())) {
        const QString path = arcadePath(name.value());
        return path.isEmpty() && !missesArcade()
            ? refuse(Message::tr("The installed Arcade has no “%1”. Check the name against your game's code."))
            : pictureAt(path);
    }
    const QString path = m_reader.resolve(name.value());
    if (!files.hasFile(path))
        return refuse(Message::tr("There is no image file “%1”. The path starts from the folder of tilewright.yaml."));
    if (files.sizeOf(path) > largestBytes)
        return refuse(Message::tr("The image “%2” is larger than %1 MiB. Use a smaller one.").arg(largestBytes >> 20));
    const Result<PictureFile> picture = inspectPicture(files, path);
    if (!picture)
        m_reader.report(name.start(),
                        Message::tr("The image “%1” cannot be drawn: %2. Save it again as a PNG.")
                            .arg(name.value())
                            .arg(picture.failure()),
                        Severity::Warning);
    else if (std::max(picture->size.width(), picture->size.height()) > largestPictureSide)
        return refuse(Message::tr("The image “%2” is more than %1 pixels wide or high. Use a smaller one.")
                          .arg(largestPictureSide),
                      Severity::Warning);
    return pictureAt(path);
}

Picture PictureReader::readFrame(const YamlNode &sheet)
{
    Picture picture;
    std::optional<QList<int>> size;
    std::optional<QList<int>> at = QList{0, 0};
    m_reader.read(
        sheet,
        {{"file", [&](const YamlNode &name) { picture = readFile(name); }},
         {"size", [&](const YamlNode &list) { size = m_reader.numbersOf(list, {16, 16}, 1, largestPictureSide); }},
         {"at", [&](const YamlNode &list) { at = m_reader.numbersOf(list, {5, 3}, 0, largestPictureSide); }}});
    if (!findCaseless(sheet, u"file") || !findCaseless(sheet, u"size"))
        m_reader.report(sheet.start(),
                        Message::tr("A frame of a sheet is written {file: sheet.png, size: [16, 16], at: [5, 3]}."));
    if (!picture || !size || !at)
        return {};

    picture.frame = {at->first() * size->first(), at->last() * size->last(), size->first(), size->last()};
    const Result<PictureFile> file = inspectPicture(m_reader.files(), picture.path);
    const QSize whole = file ? file->size : QSize();
    if (!whole.isValid() || QRect({}, whole).contains(picture.frame))
        return picture;
    m_reader.report(
        sheet.start(),
        Message::tr(
            "This frame is outside the sheet, which has %1 columns and %2 rows of that size. They count from 0.")
            .arg(whole.width() / size->first())
            .arg(whole.height() / size->last()),
        file->format == PictureFormat::Png ? Severity::Error : Severity::Warning);
    return {};
}

} // namespace tw
