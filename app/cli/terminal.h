#pragma once

#include "core/text/message.h"

#include <QElapsedTimer>

namespace tw::cli {

/// Exit statuses, which scripts depend on.
enum class Status {
    Fine = 0,
    MapErrors = 1,
    Failure = 2, ///< wrong usage, or a file that cannot be read or written
    Undecided = 3,
};

enum class Colour { Bold = 1, Red = 31, Green = 32, Yellow = 33 };

/// Results go to standard output. The caller makes users' text printable().
/// Where the system needs telling: the streams carry UTF-8, and line ends are left alone.
void prepareConsole();

void print(const QByteArray &bytes);
void printLine(const QString &line);
/// Call last. Gives `status`, unless some of the results could not be written.
Status finishOutput(Status status);

/// Progress and failures go to standard error.
void printNote(const QString &line);
Status fail(const Message &message);

/// Plain unless standard output is a terminal and NO_COLOR is unset.
QString coloured(const QString &text, Colour colour);
/// Bytes from a user's file, with escape characters disarmed if they are bound for a terminal.
QByteArray disarmed(QByteArray bytes);

/// One line on standard error that is rewritten as long work goes on. Silent unless that is a
/// terminal.
class Progress
{
public:
    Progress() { m_clock.start(); }
    ~Progress() { clear(); }
    Q_DISABLE_COPY_MOVE(Progress)

    void show(const Message &message);
    void clear();

private:
    QElapsedTimer m_clock;
    bool m_isShown = false;
};

} // namespace tw::cli
