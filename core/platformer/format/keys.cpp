#include "core/platformer/format/keys.h"

namespace tw::platformer::keys {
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

const YamlNode *find(const YamlNode &mapping, QStringView key)
{
    if (const YamlNode *exact = mapping.find(key))
        return exact;
    const auto meant =
        std::ranges::find_if(mapping.children, [&](const YamlNode &entry) { return means(entry.key, key); });
    return meant == mapping.children.end() ? nullptr : &*meant;
}

QString spelling(const YamlNode &mapping, QStringView key)
{
    const YamlNode *entry = find(mapping, key);
    return entry ? entry->key : key.toString();
}

bool isKnown(QStringView topLevelKey)
{
    return std::ranges::any_of(topLevel, [&](QStringView key) { return means(topLevelKey, key); });
}

std::optional<int> size(const YamlNode &header, QStringView key)
{
    const YamlNode *entry = find(header, key);
    const std::optional<int> value = entry ? entry->toInt() : std::nullopt;
    return value > 0 ? value : std::nullopt;
}

} // namespace tw::platformer::keys
