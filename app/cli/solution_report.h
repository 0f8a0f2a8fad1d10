#pragma once

#include "app/cli/terminal.h"
#include "core/game/game.h"

namespace tw::cli {

struct SolvedLevel
{
    QString path;
    Map map;
    Solution solution;
    Seed seed = 0;
    QList<Diagnostic> errors{}; ///< of the file: the user's game may refuse it, or read other rows than were solved
    bool wantsSuggestion = false;

    bool wantsTrial = false;
    std::optional<Trial> trial{}; ///< none if it was not wanted, or the game could not be asked

    Status status() const;
    /// It has nothing to win, as is usual in its game. That fails no GitHub check.
    bool needsNoVerdict() const;

    /// The line that a full report starts with. It is known before the rest.
    static void printVerdict(const Solution &solution);

    /// What follows that line: what the verdict assumes and relies on, and each target that is not reachable.
    void printDetails() const;
    void printOneLine() const;

    /// Workflow annotations, for whatever is not well.
    void printAnnotations() const;

    /// An object with no line end after it. It has the path if it is one of several.
    void printJson(bool hasPath) const;

private:
    Status verdictStatus() const;
    /// Each is empty if there is nothing to say.
    Message describeErrors() const;
    Message describeTrial() const { return trial ? trial->describe(map) : Message(); }
    Message describeSuggestion() const;
};

} // namespace tw::cli
