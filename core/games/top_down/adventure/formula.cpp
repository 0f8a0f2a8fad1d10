#include "core/games/top_down/adventure/formula.h"

namespace tw::top_down {

const QStringList &Formula::words()
{
    static const QStringList all{"switch_is_on", "not", "and", "or"};
    return all;
}

void Formula::forEachSwitch(const SwitchVisitor &visit, bool isNegated) const
{
    if (kind == Kind::SwitchIsOn)
        visit(*this, isNegated);
    for (const Formula &term : terms)
        term.forEachSwitch(visit, isNegated != (kind == Kind::Not));
}

std::optional<Formula> Formula::without(const QSet<QString> &ids) const
{
    Formula changed{kind, kind == Kind::SwitchIsOn && !ids.contains(id) ? id : QString(), {}, switchNumber};
    for (const Formula &term : terms) {
        if (const std::optional<Formula> kept = term.without(ids))
            changed.terms.push_back(*kept);
    }
    if (changed.id.isEmpty() && changed.terms.empty())
        return std::nullopt;
    return changed.terms.size() == 1 && kind != Kind::Not ? changed.terms.front() : changed;
}

YamlValue Formula::toYaml() const
{
    std::vector<YamlValue> list;
    std::ranges::transform(terms, std::back_inserter(list), &Formula::toYaml);
    return YamlValue::mapping(
        {{words()[int(kind)], kind == Kind::SwitchIsOn ? YamlValue::text(id) : YamlValue::sequence(list)}});
}

} // namespace tw::top_down
