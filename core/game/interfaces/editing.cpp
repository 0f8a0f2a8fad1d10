#include "core/game/interfaces/editing.h"

#include "core/text/pyyaml.h"

namespace tw {

Property Property::of(const YamlNode &entry)
{
    if (entry.isScalar())
        return {entry.key(), Message::verbatim(entry.key()), Kind::Text, entry.value()};
    return {entry.key(), Message::verbatim(entry.key()), Kind::Fixed,
            Message::tr("%n value(s), in the text", nullptr, entry.size()).toString()};
}

YamlChange Property::change(const YamlNode &mapping, const QString &key, const QString &value)
{
    const YamlNode old = mapping.find(key);
    const bool isText = old.isPlain() && pyyaml::typeOf(old.view()) == pyyaml::Type::Text;
    return {value.isEmpty() ? YamlChange::Kind::Remove : YamlChange::Kind::Set, mapping.path() / key,
            isText ? YamlValue::text(value) : YamlValue::literal(value)};
}

} // namespace tw
