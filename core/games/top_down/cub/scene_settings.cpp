#include "core/games/top_down/cub/scene_settings.h"

#include "core/files/paths.h"
#include "core/files/picture_file.h"
#include "core/formats/cub/cub_format.h"
#include "core/game/checks/shape_checks.h"

#include <QRegularExpression>

namespace tw::top_down::cub {
namespace {

using Setting = CubFormat::Setting;

constexpr Code textureNotFound{"texture-not-found", Severity::Warning};
constexpr Code badTexture{"bad-texture", Severity::Warning};

const Parameter furtherSettings{"settings", Message::tr("Further settings"), Parameter::Kind::Words};
const Parameter floorAndCeiling{
    .key = "floors",
    .label = Message::tr("Floor and ceiling"),
    .kind = Parameter::Kind::Choice,
    .choices = {{"colours", Message::tr("Colours"), 0}, {"textures", Message::tr("Colours or textures"), 1}}};
const Parameter innerSpaces{.key = "spaces",
                            .label = Message::tr("Spaces inside the walls"),
                            .kind = Parameter::Kind::Choice,
                            .choices = {{"void", Message::tr("Are holes"), 0}, {"floor", Message::tr("Are floor"), 1}}};

bool isColourWord(QStringView word)
{
    return std::ranges::count(CubFormat::colourWords, word) > 0;
}

bool isPath(const QString &value)
{
    static const QRegularExpression withSuffix(R"(\.[A-Za-z]\w*\z)");
    return value.contains(withSuffix);
}

bool isSettingWord(const QString &word)
{
    static const QRegularExpression capitals(R"(\A[A-Z][A-Z0-9_]{0,11}\z)");
    return word.contains(capitals);
}

QStringList furtherWords(const Map &map)
{
    return map.settings.values.value(furtherSettings).text.split(' ', Qt::SkipEmptyParts);
}

bool namesTexture(const Map &map, const QString &word, const QString &value)
{
    if (isColourWord(word))
        return map.settings.values[floorAndCeiling] != 0 && isPath(value);
    return CubFormat::isStandard(word) ? !value.isEmpty() : isPath(value) && !value.contains(' ');
}

/// With %1 for its word.
std::optional<Message> mistakeIn(const Map &map, const QString &word, const QString &value)
{
    if (isColourWord(word) && !CubFormat::colourOf(value) && !namesTexture(map, word, value))
        return Message::tr("“%1” needs three numbers from 0 to 255, such as 220,100,0.");
    if (value.isEmpty() || value.contains('\n') || value.contains('\r'))
        return CubFormat::isStandard(word) ? Message::tr("“%1” needs the path of a texture.")
                                           : Message::tr("“%1” needs a value.");
    return std::nullopt;
}

std::optional<Message> mistakeIn(const Map &map, const Setting &setting)
{
    if (setting.line > map.level.rowOrigins.first().line)
        return Message::tr("“%1” comes after the rows, which must be last. Move it above them.");
    // A game may list the frames of a sprite under one word.
    if (CubFormat::isStandard(setting.word) && CubFormat::setting(map.level, setting.word)->line != setting.line)
        return Message::tr("“%1” is set twice. Keep one.");
    return mistakeIn(map, setting.word, setting.value);
}

void checkTexture(const Map &map, const Setting &texture, Diagnostics &found)
{
    const Place place{{texture.line, 0}};
    const QString name = texture.value.left(200);
    const std::optional<QString> path = findFrom(map.files(), map.path, texture.value);
    if (!path)
        return found.add(
            {textureNotFound, place,
             Message::tr("There is no file “%1” beside this map or in a folder above it. Check its name.").arg(name)});

    // MLX42 has a format of its own.
    if (const Result<PictureFile> picture = inspectPicture(map.files(), *path);
        !picture && map.files().head(*path, 6) != "!XPM42")
        found.add({badTexture, place,
                   Message::tr("Your game cannot load the texture “%1”: %2.").arg(name).arg(picture.failure())});
}

Property propertyOf(const Map &map, const QString &word, const Message &label)
{
    const QString value = CubFormat::setting(map.level, word).value_or(Setting()).value;
    Property::Kind kind = Property::Kind::Text;
    if (CubFormat::colourOf(value) || (isColourWord(word) && !namesTexture(map, word, value)))
        kind = Property::Kind::Colour;
    else if (value.isEmpty() || namesTexture(map, word, value))
        kind = Property::Kind::File;
    return {word, label, kind, value};
}

QList<Property> listSettings(const Map &map, std::optional<Cell> cell)
{
    if (cell)
        return {};
    QList<Property> properties{
        propertyOf(map, "NO", Message::tr("North wall")), propertyOf(map, "SO", Message::tr("South wall")),
        propertyOf(map, "WE", Message::tr("West wall")),  propertyOf(map, "EA", Message::tr("East wall")),
        propertyOf(map, "F", Message::tr("Floor")),       propertyOf(map, "C", Message::tr("Ceiling"))};
    QStringList words = furtherWords(map);
    std::ranges::transform(CubFormat::settingsOf(map.level), std::back_inserter(words), &Setting::word);
    words.removeDuplicates();
    for (const QString &word : std::as_const(words)) {
        if (!CubFormat::isStandard(word))
            properties.append(propertyOf(map, word, Message::verbatim(word)));
    }
    return properties;
}

Result<Edit> setSetting(const Map &map, const QString &word, const QString &written)
{
    const QString value = written.trimmed();
    if (!isSettingWord(word) && !CubFormat::setting(map.level, word))
        return Message::tr("A setting's name is a short word in capitals, such as DO.");
    if (value.isEmpty() && !CubFormat::isStandard(word))
        return Edit{.header = {{YamlChange::Kind::Remove, {word}}}};
    if (const std::optional<Message> mistake = mistakeIn(map, word, value))
        return mistake->arg(word);
    return Edit{.header = {{YamlChange::Kind::Set, {word}, YamlValue::text(value)}}};
}

bool hasLeak(const Map &map)
{
    Diagnostics found;
    checkShape(map, found);
    return !found.sorted().isEmpty();
}

} // namespace

ParameterGroup dialectParameters()
{
    return {"cub", Message::tr("What your loader takes"), {&furtherSettings, &floorAndCeiling, &innerSpaces}};
}

bool takesSpacesAsFloor(const Settings &settings)
{
    return settings.values[innerSpaces] != 0;
}

QList<Allowance> allowancesFor(const Map &map)
{
    QList<Allowance> needed;
    for (const Setting &setting : CubFormat::settingsOf(map.level)) {
        if (isColourWord(setting.word) && isPath(setting.value))
            needed.append({&floorAndCeiling, "textures"});
        else if (!CubFormat::isStandard(setting.word) && isSettingWord(setting.word) && !setting.value.isEmpty())
            needed.append({&furtherSettings, setting.word});
    }
    Map lenient = map;
    lenient.settings.hasSpacesAsFloor = true;
    if (hasLeak(map) && !hasLeak(lenient))
        needed.append({&innerSpaces, "floor"});
    return needed;
}

QList<Code> settingCodes()
{
    return {textureNotFound, badTexture};
}

void checkSettings(const Map &map, Diagnostics &found)
{
    const QStringList further = furtherWords(map);
    for (const Setting &each : CubFormat::settingsOf(map.level)) {
        const Place place{{each.line, 0}};
        if (!CubFormat::isStandard(each.word) && !further.contains(each.word))
            found.add({codes::badHeader.as(Severity::Warning), place,
                       Message::tr("“%1” is not one of the settings NO, SO, WE, EA, F and C. Most loaders refuse it.")
                           .arg(each.word.left(40))});
        else if (const std::optional<Message> mistake = mistakeIn(map, each))
            found.add({codes::badHeader, place, mistake->arg(each.word)});
        else if (namesTexture(map, each.word, each.value) && isOnDisk(map.path))
            checkTexture(map, each, found);
    }
}

Properties settingProperties()
{
    return {listSettings,
            [](const Map &map, std::optional<Cell>, const QString &word, const QString &value) {
                return setSetting(map, word, value);
            },
            setSetting};
}

} // namespace tw::top_down::cub
