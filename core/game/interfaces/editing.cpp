#include "core/game/interfaces/editing.h"

#include "core/text/pyyaml.h"

namespace tw {

Property Property::of(const YamlNode &entry)
{
    Property property{
        .key = entry.key(), .label = Message::verbatim(entry.key()), .value = entry.value(), .isUsersOwn = true};
    if (!entry.isScalar()) {
        property.kind = Kind::Fixed;
        property.value = Message::tr("%n value(s), in the text", nullptr, entry.size()).toString();
    }
    return property;
}

YamlChange Property::change(const YamlNode &mapping, const QString &key, const QString &value)
{
    const YamlNode old = mapping.find(key);
    const bool isText = old.isPlain() && pyyaml::typeOf(old.view()) == pyyaml::Type::Text;
    return {value.isEmpty() ? YamlChange::Kind::Remove : YamlChange::Kind::Set, mapping.path() / key,
            isText ? YamlValue::text(value) : YamlValue::literal(value)};
}

} // namespace tw
