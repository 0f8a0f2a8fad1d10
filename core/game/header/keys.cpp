#include "core/game/header/keys.h"

namespace tw::keys {
namespace {

QString essence(QStringView word)
{
    return word.toString().toLower().remove('-').remove('_').remove(' ');
}

} // namespace

bool means(QStringView written, QStringView word)
{
    if (written == word)
        return true;
    if (written.isEmpty() || written.front().toLower() != word.front())
        return false;
    const QString meant = essence(written);
    return meant == essence(word) || (word == nextMap && meant == u"next");
}

YamlNode find(const YamlNode &mapping, QStringView key)
{
    if (YamlNode exact = mapping.find(key))
        return exact;
    for (YamlNode entry : mapping.children()) {
        if (means(entry.keyNode().view(), key))
            return entry;
    }
    return {};
}

QString spelling(const YamlNode &mapping, QStringView key)
{
    const YamlNode entry = find(mapping, key);
    return entry ? entry.key() : key.toString();
}

bool isKnown(QStringView topLevelKey)
{
    return std::ranges::any_of(topLevel, [&](QStringView key) { return means(topLevelKey, key); });
}

std::optional<int> size(const YamlNode &header, QStringView key)
{
    const std::optional<int> value = find(header, key).toInt();
    return value > 0 ? value : std::nullopt;
}

} // namespace tw::keys
