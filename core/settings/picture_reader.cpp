#include "core/settings/picture_reader.h"

#include "core/files/picture_file.h"
#include "core/settings/arcade.h"
#include "core/settings/built_in_art.h"

#include <QRegularExpression>

namespace tw {

Picture PictureReader::read(const YamlNode &node)
{
    return node.isMapping() ? readFrame(node) : readFile(node);
}

std::optional<Background> PictureReader::readBackground(const YamlNode &node)
{
    if (std::optional<Background> named = backgroundNamed(node.value()))
        return named;
    if (node.isScalar() && isPictureName(node.value())) {
        const Picture picture = readFile(node);
        return picture ? std::optional(Background{.picture = picture}) : std::nullopt;
    }
    m_reader.report(node.start(),
                    Message::tr("A background is meadow, cave, snow or night, a colour in quotes such as "
                                "\"#203040\", or the file of a picture."));
    return std::nullopt;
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

std::optional<quint32> PictureReader::readColour(const YamlNode &colour)
{
    static const QRegularExpression hexadecimal("^#?[0-9a-fA-F]{6}$");
    if (colour.value().contains(hexadecimal))
        return colour.value().right(6).toUInt(nullptr, 16);
    m_reader.report(colour.start(), Message::tr("A colour is written in quotes, as \"#ff00ff\"."));
    return std::nullopt;
}

Picture PictureReader::readFrame(const YamlNode &sheet)
{
    static const Parameter spacing{"spacing", {}, Parameter::Kind::Whole, 0, 0, largestPictureSide};
    static const Parameter margin{"margin", {}, Parameter::Kind::Whole, 0, 0, largestPictureSide};
    static const Parameter block{"block", {}, Parameter::Kind::Whole, 0, 3, 4};
    Picture picture;
    std::optional<QList<int>> size;
    std::optional<QList<int>> at = QList{0, 0};
    std::optional<quint32> transparent;
    ParameterValues values;
    const SettingsReader::Fields fields{
        {"file", [&](const YamlNode &name) { picture = readFile(name); }},
        {"size", [&](const YamlNode &list) { size = m_reader.numbersOf(list, {16, 16}, 1, largestPictureSide); }},
        {"at", [&](const YamlNode &list) { at = m_reader.numbersOf(list, {5, 3}, 0, largestPictureSide); }},
        {"transparent", [&](const YamlNode &colour) { transparent = readColour(colour); }}};
    m_reader.read(sheet, fields + m_reader.fieldsFor({&spacing, &margin, &block}, values));
    picture.transparent = transparent;
    if (picture && transparent && sheet.size() == 2)
        return picture;
    if (!findCaseless(sheet, u"file") || !findCaseless(sheet, u"size"))
        m_reader.report(sheet.start(),
                        Message::tr("A frame of a sheet is written {file: sheet.png, size: [16, 16], at: [5, 3]}."));
    if (!picture || !size || !at)
        return {};

    picture.sheet = {{size->first(), size->last()}, values[spacing], values[margin]};
    picture.frame = picture.sheet.frameAt({at->first(), at->last()});
    picture.blockSide = values[block];
    const QRect last =
        picture.sheet.frameAt(QPoint(at->first(), at->last()) + QPoint(1, 1) * std::max(picture.blockSide - 1, 0));
    const Result<PictureFile> file = inspectPicture(m_reader.files(), picture.path);
    const QSize whole = file ? file->size : QSize();
    if (!whole.isValid() || QRect({}, whole).contains(last))
        return picture;
    m_reader.report(
        sheet.start(),
        Message::tr(
            "This frame is outside the sheet, which has %1 columns and %2 rows of that size. They count from 0.")
            .arg(picture.sheet.countIn(whole).width())
            .arg(picture.sheet.countIn(whole).height()),
        file->format == PictureFormat::Png ? Severity::Error : Severity::Warning);
    return {};
}

} // namespace tw
