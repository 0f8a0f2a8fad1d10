#include "core/project/draft/dialect_guess.h"

#include "core/settings/settings_edit.h"

namespace tw {
namespace {

/// What only one map among several does may be a slip, unless its author has filed it as a good one.
bool isAgreed(const Allowance &allowance, const QList<MapSurvey::Entry> &maps)
{
    qsizetype witnesses = 0;
    for (const MapSurvey::Entry &map : maps) {
        if (map.allowances.contains(allowance))
            witnesses += map.isFiledAsGood ? 2 : 1;
    }
    return witnesses >= std::min<qsizetype>(2, maps.size());
}

QStringList agreedWords(const Parameter &parameter, const QList<MapSurvey::Entry> &maps)
{
    QStringList words;
    for (const MapSurvey::Entry &map : maps) {
        for (const Allowance &allowance : map.allowances) {
            if (allowance.parameter == &parameter && !words.contains(allowance.word) && isAgreed(allowance, maps))
                words.append(allowance.word);
        }
    }
    return words;
}

} // namespace

QList<Guess> guessDialect(const MapSurvey &survey)
{
    QList<Guess> guesses;
    for (const ParameterGroup &group : survey.type().game->schema.groups) {
        std::vector<std::pair<QString, YamlValue>> fields;
        for (const Parameter *parameter : group.parameters) {
            if (const QStringList words = agreedWords(*parameter, survey.maps()); !words.isEmpty())
                fields.emplace_back(parameter->key, parameterValue(*parameter, *parameter->parse(words.join(' '))));
        }
        if (!fields.empty())
            guesses.append(
                {group.key, inFlow(YamlValue::mapping(fields)).source(), Message::tr("the maps are written so")});
    }
    return guesses;
}

} // namespace tw
