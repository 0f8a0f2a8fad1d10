#pragma once

#include "core/text/message.h"
#include "core/text/result.h"

#include <QList>
#include <QVariant>

namespace tw {

struct ParameterValue
{
    int number = 0;
    QString text{}; ///< of a Text parameter

    friend bool operator==(const ParameterValue &, const ParameterValue &) = default;
};

/// Something that a project file can set: a figure of the physics, a rule, or a number of a tile.
/// Each is a static object, known by its address.
struct Parameter
{
    enum class Kind {
        Whole,
        Decimal, ///< to two decimals: its numbers here are hundredths
        Choice,
        Text,
    };

    /// A word that stands for a number. One with no label is only another way to write the one before.
    struct Choice
    {
        QString word;
        Message label;
        int number = 0;
    };

    QString key;
    Message label;
    Kind kind = Kind::Whole;
    int byDefault = 0;
    int least = 0;
    int most = 0;
    QList<Choice> choices{};
    Message unit{};
    const Parameter *inherits = nullptr; ///< the project's figure that holds unless this one is set

    /// The failure says what is allowed.
    Result<ParameterValue> parse(const QString &written) const;

    /// As a project file has it.
    QString toString(const ParameterValue &value) const;

    /// The same as a number, a truth value or a word.
    QVariant toVariant(const ParameterValue &value) const;
};

/// The parameters that have been set. The others have their defaults.
class ParameterValues
{
public:
    bool isSet(const Parameter &parameter) const { return find(parameter) != nullptr; }
    int operator[](const Parameter &parameter) const { return numberOr(parameter, parameter.byDefault); }

    int numberOr(const Parameter &parameter, int otherwise) const
    {
        const ParameterValue *value = find(parameter);
        return value ? value->number : otherwise;
    }

    ParameterValue value(const Parameter &parameter) const
    {
        return isSet(parameter) ? *find(parameter) : ParameterValue{parameter.byDefault};
    }

    void set(const Parameter &parameter, const ParameterValue &value) { m_values.prepend({&parameter, value}); }

private:
    const ParameterValue *find(const Parameter &parameter) const
    {
        for (const auto &[owner, value] : m_values) {
            if (owner == &parameter)
                return &value;
        }
        return nullptr;
    }

    QList<std::pair<const Parameter *, ParameterValue>> m_values;
};

} // namespace tw
