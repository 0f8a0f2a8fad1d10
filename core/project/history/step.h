#pragma once

#include "core/text/patch.h"

#include <QMap>

#include <functional>

namespace tw {

/// A file, whatever it is called and whether or not it is open.
enum class FileId : quint64 {};
enum class StepId : quint64 { None };

/// What the maker of a step says about it.
struct StepLabel
{
    enum class Merging { Never, WithSameName };

    QString name;

    /// Where it changes which levels exist, or which leads to which. Empty if it does not.
    QString relinkedFolder{};

    /// Steps that follow each other quickly in one file, as typing does, can be one.
    Merging merging = Merging::Never;
};

/// What a step does to one file. A file that is not there has an empty text.
struct Part
{
    Patch patch;

    /// If the step creates, moves or deletes the file: the path that it had before, empty if it had none.
    std::optional<QString> oldPath{};
    bool usesTrash = false;
};

struct Step
{
    enum class Kind {
        Edit,  ///< of an open text, which stays unsaved
        Write, ///< to the disk, and to the open texts of the same files
        Fixed, ///< never taken back: another program's work, or a step that the user has given up
    };

    Kind kind = Kind::Edit;
    StepLabel label{};
    StepId id = StepId::None;
    QMap<FileId, Part> parts{};

    bool sharesFileWith(const Step &other) const;

    /// Whether taking back the earlier of the two alone could leave a link that leads nowhere.
    bool sharesLinksWith(const Step &other) const;
};

/// In the order in which they led to the present. Each part's patch applies to what the one before it left.
using Steps = QList<Step>;

/// The first of `steps` could not be moved past this one, by its index.
struct Conflict
{
    qsizetype step = 0;
    FileId file{};
};

/// The same steps with the first one last, rewritten so that they still lead to the same texts.
Result<Steps, Conflict> withFirstStepLast(Steps steps, const std::function<Text(FileId)> &presentTextOf);

} // namespace tw
