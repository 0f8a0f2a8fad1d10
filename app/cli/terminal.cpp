#include "app/cli/terminal.h"

#include "core/text/encoding.h"

#include <cerrno>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace tw::cli {
namespace {

bool isTerminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

/// The errno of the first write to standard output that failed.
int outputError = 0;

bool writeTo(FILE *stream, const QByteArray &bytes)
{
    return std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream) == size_t(bytes.size());
}

void flushOutput()
{
    if (std::fflush(stdout) != 0 && outputError == 0)
        outputError = errno;
}

} // namespace

void prepareConsole()
{
#ifdef Q_OS_WIN
    for (FILE *stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        if (DWORD mode = 0; GetConsoleMode(GetStdHandle(stream), &mode))
            SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    // The code page is the console's, and would outlive this program.
    static const UINT usual = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(usual); });
#endif
}

void print(const QByteArray &bytes)
{
    if (outputError == 0 && !writeTo(stdout, bytes))
        outputError = errno;
}

void printLine(const QString &line)
{
    print(line.toUtf8() + '\n');
}

Status finishOutput(Status status)
{
    flushOutput();
    return outputError == 0
        ? status
        : fail(Message::tr("Cannot write to standard output: %1.").arg(qt_error_string(outputError)));
}

void printNote(const QString &line)
{
    flushOutput();
    writeTo(stderr, line.toUtf8() + '\n');
}

Status fail(const Message &message)
{
    printNote("tilewright: " + printable(message.toString()));
    return Status::Failure;
}

QString coloured(const QString &text, Colour colour)
{
    static const bool isWanted =
        isTerminal(stdout) && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb";
    return isWanted ? QString("\x1b[%1m").arg(int(colour)) + text + "\x1b[0m" : text;
}

QByteArray disarmed(QByteArray bytes)
{
    return isTerminal(stdout) ? bytes.replace('\x1b', "␛") : bytes;
}

void Progress::show(const Message &message)
{
    constexpr qint64 intervalMs = 250;
    if (!m_clock.hasExpired(intervalMs) || !isTerminal(stderr))
        return;
    m_clock.restart();
    m_isShown = true;
    writeTo(stderr, "\r\x1b[K" + printable(message.toString()).toUtf8());
}

void Progress::clear()
{
    if (std::exchange(m_isShown, false))
        writeTo(stderr, "\r\x1b[K");
}

} // namespace tw::cli
