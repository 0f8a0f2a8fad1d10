#include "core/settings/controls.h"

#include "core/settings/settings_reader.h"

namespace tw {

namespace {

constexpr std::array<std::pair<const char *, QString GameControls::*>, 8> controlKeys{
    {{"left", &GameControls::left},
     {"right", &GameControls::right},
     {"up", &GameControls::up},
     {"down", &GameControls::down},
     {"jump", &GameControls::jump},
     {"attack", &GameControls::attack},
     {"swap", &GameControls::swap},
     {"exit", &GameControls::exit}}};

const std::array<std::pair<Parameter, int GameControls::*>, 4> controlTimings{
    {{{"jump-delay", {}, Parameter::Kind::Whole, 0, 0, 30}, &GameControls::jumpDelay},
     {{"sword-hold", {}, Parameter::Kind::Whole, 1, 1, 60}, &GameControls::swordHold},
     {{"sword-sweep", {}, Parameter::Kind::Whole, 1, 1, 60}, &GameControls::swordSweep},
     {{"bow-hold", {}, Parameter::Kind::Whole, 0, 0, 120}, &GameControls::bowHold}}};

} // namespace

const QStringList &controlNames()
{
    static const QStringList names = QString("LEFT RIGHT UP DOWN SPACE ENTER TAB LSHIFT LCTRL MOUSE_LEFT MOUSE_RIGHT "
                                             "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z")
                                         .split(' ');
    return names;
}

GameControls GameControls::read(SettingsReader &reader, const YamlNode &mapping)
{
    GameControls controls;
    SettingsReader::Fields fields;
    for (const auto &[key, member] : controlKeys) {
        fields.append({key, [&reader, &control = controls.*member](const YamlNode &name) {
                           if (const std::optional<int> index = reader.choiceOf(name, controlNames()))
                               control = controlNames()[*index];
                       }});
    }
    fields.append({"first-weapon", [&](const YamlNode &word) {
                       controls.startsWithBow = reader.choiceOf(word, {"sword", "bow"}) == 1;
                   }});
    ParameterValues values;
    for (const auto &[timing, member] : controlTimings)
        fields += reader.fieldsFor({&timing}, values);

    reader.read(mapping, fields);
    for (const auto &[timing, member] : controlTimings)
        controls.*member = values[timing];
    return controls;
}

QList<std::pair<QString, QString>> GameControls::entries() const
{
    QList<std::pair<QString, QString>> all;
    for (const auto &[key, member] : controlKeys)
        all.emplace_back(key, this->*member);
    for (const auto &[timing, member] : controlTimings)
        all.emplace_back(timing.key, QString::number(this->*member));
    all.emplace_back("first-weapon", startsWithBow ? "bow" : "sword");
    return all;
}

} // namespace tw
