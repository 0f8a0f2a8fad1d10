#pragma once

#include "core/level/diagnostic.h"
#include "core/level/edit.h"
#include "core/level/level.h"

namespace tw {

struct Header;

namespace codes {
inline constexpr Code trailingSpace{"trailing-space", Severity::Warning};
inline constexpr Code badCell{"bad-cell"};
} // namespace codes

/// How levels are written down. A format knows bytes and cells, and nothing of what they mean.
/// Implementations hold no state.
class Format
{
public:
    Format() = default;
    virtual ~Format() = default;
    Q_DISABLE_COPY_MOVE(Format)

    /// Stable: it is in stored files, and may be a project file's "format".
    virtual QString name() const { return suffix(); }

    /// Of a new file, without the dot.
    virtual QString suffix() const = 0;

    /// Whether a file has room for anything but rows. Without it, a game's HeaderFeatures are not offered.
    virtual bool hasHeader() const { return true; }

    /// Whether its characters mean only what the project says: a game's standard tiles are then there to be copied.
    virtual bool isOwnGrid() const { return false; }

    virtual Alphabet alphabet() const { return Alphabet::Characters; }

    /// Null unless the header is YAML. The level was read in this format, and not refused.
    virtual const Header *headerOf(const Level &) const { return nullptr; }

    /// The parts of the file that a game's loader may read otherwise than read() did. `isRead` knows the game's keys.
    virtual QList<Message> doubtsAbout(const Level &, bool (* /*isRead*/)(QStringView key)) const { return {}; }

    /// Whether the first lines are plainly in this format.
    virtual bool recognises(const Text &text) const = 0;

    /// Reads any text as well as it can. `previous` only saves work, and may be null.
    virtual Level read(Text text, const Level *previous) const = 0;

    /// Reports what is wrong with the way the file is written.
    virtual void check(const Level &level, Strictness strictness, Diagnostics &found) const = 0;

    /// Those that check() reports, besides the shared ones.
    virtual QList<Code> codes() const = 0;

    /// The text after the edit. Lines that the edit does not touch keep their bytes.
    virtual Result<Text> write(const Level &level, const Edit &edit) const = 0;

    /// A new file that holds `grid`.
    virtual Text compose(const Grid &grid) const = 0;

    /// The same, with what these levels of the same game have in common above and around their rows. There is at least
    /// one, and the first is the closest model.
    virtual Text composeLike(const Grid &grid, const QList<Level> & /*models*/) const { return compose(grid); }

    /// Gives a composed file what no two levels should share, made from a random number.
    virtual Text individualised(Text text, quint32 /*chance*/) const { return text; }

protected:
    /// `written`, unless it would not be read as `grid`: for formats in which only its content tells a row.
    Result<Text> unlessMisread(Result<Text> written, const Level &before, const Grid &grid) const
    {
        if (!written)
            return written;
        if (const Level after = read(*written, &before); after.refusal || after.grid != grid)
            return Message::tr(
                "The file could not be read back after this. Its first and last rows need walls or floor.");
        return written;
    }
};

} // namespace tw
