#pragma once

#include "core/level/cell.h"
#include "core/text/text.h"

#include <functional>
#include <optional>
#include <string_view>

namespace tw {

enum class Severity { Warning, Error };

/// How forgiving the loader of the user's game is. To a strict one, a matter of style is an error.
enum class Strictness { Lenient, Strict };

/// A kind of problem. Its name is stable, since scripts depend on it.
struct Code
{
    std::string_view name;
    Severity severity = Severity::Error;

    QString toString() const { return QString::fromLatin1(name.data(), qsizetype(name.size())); }
    constexpr Code as(Severity other) const { return {name, other}; }
    friend constexpr bool operator==(Code a, Code b) { return a.name == b.name; }
};

/// The codes that all games share.
namespace codes {
inline constexpr Code notAMap{"not-a-map"};
inline constexpr Code tooLarge{"too-large"};
inline constexpr Code badHeader{"bad-header"};
inline constexpr Code badSize{"bad-size"};
inline constexpr Code rowTooLong{"row-too-long"};
inline constexpr Code rowCount{"row-count"};
inline constexpr Code unknownTile{"unknown-tile"};
inline constexpr Code noStart{"no-start"};
inline constexpr Code multipleStarts{"multiple-starts"};
inline constexpr Code badProject{"bad-project"};
inline constexpr Code encoding{"encoding", Severity::Warning};
/// Of any format whose rows should all be as long.
inline constexpr Code raggedRow{"ragged-row", Severity::Warning};

inline constexpr std::array shared{notAMap,     tooLarge, badHeader,      badSize,    rowTooLong, rowCount,
                                   unknownTile, noStart,  multipleStarts, badProject, encoding};
} // namespace codes

enum class Fix {
    None,
    Safe,
    Risky,     ///< the user's game may rely on what it changes, so the editor asks first and `fix` waits to be asked
    OnRequest, ///< never part of "fix all"
};

struct Place
{
    TextPosition text{};
    std::optional<Cell> cell{};
};

/// Corrects the text that was checked, even after fixes further down. No fix removes or moves a tile.
using TextFix = std::function<void(Text &)>;

struct Diagnostic
{
    Code code;
    Place place;
    Message message;
    Fix fix = Fix::None;
    TextFix applyFix{};
    int unlisted = 0; ///< how many more of its code there are, if it is the last one listed

    bool isError() const { return code.severity == Severity::Error; }
};

/// The unlisted ones count too.
int countOf(const QList<Diagnostic> &diagnostics, Severity severity);

/// Collects diagnostics, up to a limit for each code, and counts the rest.
class Diagnostics
{
public:
    Diagnostics() = default;

    /// Lists those of one code, however many there are, and no others.
    explicit Diagnostics(Code only) : m_only(only) {}

    void add(Diagnostic diagnostic, TextFix applyFix)
    {
        diagnostic.applyFix = std::move(applyFix);
        add(std::move(diagnostic));
    }

    void add(Diagnostic diagnostic)
    {
        if (admit(diagnostic.code))
            m_listed.append(std::move(diagnostic));
    }

    /// For a code that may occur in every cell: `make` is called only while there is room.
    template <class Maker>
    void add(Code code, Maker make)
    {
        if (admit(code))
            m_listed.append(make());
    }

    /// In the order of the file. The last of a code that overflowed says how many more there are.
    QList<Diagnostic> sorted() const;

private:
    bool admit(Code code);

    std::optional<Code> m_only;
    QList<Diagnostic> m_listed;
    std::vector<std::pair<Code, int>> m_counts;
};

} // namespace tw
