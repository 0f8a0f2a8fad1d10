#pragma once

#include "core/text/yaml_edit.h"

#include <QSet>

#include <functional>

namespace tw::top_down {

/// When a gate is open. The header's limit on nesting bounds its depth.
struct Formula
{
    enum class Kind { SwitchIsOn, Not, And, Or };

    Kind kind = Kind::SwitchIsOn;
    QString id{}; ///< of the switch
    std::vector<Formula> terms{};
    int switchNumber = -1; ///< once the id has been looked up

    /// The key of each kind.
    static const QStringList &words();

    template <class Predicate>
    bool holds(const Predicate &isOn) const
    {
        const auto termHolds = [&](const Formula &term) { return term.holds(isOn); };
        switch (kind) {
        case Kind::SwitchIsOn:
            return isOn(switchNumber);
        case Kind::Not:
            return !termHolds(terms.front());
        case Kind::And:
            return std::ranges::all_of(terms, termHolds);
        case Kind::Or:
            break;
        }
        return std::ranges::any_of(terms, termHolds);
    }

    /// `isNegated` says whether an odd number of "not" lie above it.
    using SwitchVisitor = std::function<void(const Formula &term, bool isNegated)>;
    void forEachSwitch(const SwitchVisitor &visit, bool isNegated = false) const;

    /// With the terms left out that name one of these switches, or none. Nothing if no term is left.
    std::optional<Formula> without(const QSet<QString> &ids) const;

    YamlValue toYaml() const;

    friend bool operator==(const Formula &, const Formula &) = default;
};

} // namespace tw::top_down
