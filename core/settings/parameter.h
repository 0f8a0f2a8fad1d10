#pragma once

#include "core/text/message.h"
#include "core/text/result.h"

#include <QList>
#include <QVariant>

namespace tw {

/// The side of a cell in the pixels that shapes, traces and defaults are in.
inline constexpr int usualCellSide = 64;

struct ParameterValue
{
    int number = 0;
    QString text{}; ///< of a Text or Words parameter

    friend bool operator==(const ParameterValue &, const ParameterValue &) = default;
};

/// Something that a project file can set: a figure of the physics, a rule, or a number of a tile.
/// Each is a static object, known by its address.
struct Parameter
{
    enum class Kind {
        Whole,
        Decimal, ///< its numbers here count the last of its decimals
        Choice,
        Text,
        Words, ///< a list: its text here has a space between them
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
    bool isSpeed = false;                ///< a project file gives it in the pixels of its own game
    int decimals = 2;

    /// What the number 1 in a project file is here.
    int stepsPerUnit() const;
    bool isText() const { return kind == Kind::Text || kind == Kind::Words; }

    /// With its default and its range in the pixels of a game whose cells have this side.
    Parameter inCellsOf(int side) const;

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

    /// As play uses it: a speed is for cells of the usual side.
    int operator[](const Parameter &parameter) const { return numberOr(parameter, parameter.byDefault); }

    int numberOr(const Parameter &parameter, int otherwise) const
    {
        const Entry *entry = find(parameter);
        return entry ? entry->number : otherwise;
    }

    /// As the project file of a game with such cells has it.
    ParameterValue value(const Parameter &parameter, int cellSide = usualCellSide) const;
    void set(const Parameter &parameter, const ParameterValue &value, int cellSide = usualCellSide);

private:
    struct Entry
    {
        const Parameter *parameter = nullptr;
        ParameterValue written;
        int number = 0;
    };

    const Entry *find(const Parameter &parameter) const
    {
        for (const Entry &entry : m_entries) {
            if (entry.parameter == &parameter)
                return &entry;
        }
        return nullptr;
    }

    QList<Entry> m_entries;
};

} // namespace tw
