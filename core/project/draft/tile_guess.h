#pragma once

#include "core/level/cell.h"
#include "core/project/draft/python_source.h"

namespace tw {

class ArtGuesser;

/// "DarkBat" and "DARK_BAT" become "Dark bat".
QString nameFromIdentifier(QString identifier);

/// What a game's code shows of one of its tiles. Any of it may be empty.
struct TileClue
{
    QString name{};
    QString image{}; ///< as a project file would name it
    QString place{}; ///< in the code
};

/// Follows a character from where the code tests for it to a picture: there, in a constant, or in the class that is
/// made.
class TileGuesser
{
public:
    TileGuesser(const PythonSource &source, const ArtGuesser &art);

    TileClue clueFor(Tile tile) const;
    TileClue clueForClass(const QString &name) const;

private:
    /// The code that runs, or the value that is looked up, when something equals `pattern`.
    QList<std::pair<qsizetype, QString>> branchesOn(const QString &word, const QString &pattern) const;
    TileClue clueIn(const QString &code, int hopsLeft) const;
    QString pictureIn(const QString &code, const QString &file = {}) const;
    QString resolved(const QString &literal) const;

    const PythonSource &m_source;
    const ArtGuesser &m_art;
    QHash<QString, QString> m_pictureConstants; ///< by name, and by file and name
    QHash<QString, TileClue> m_classes;
};

} // namespace tw
