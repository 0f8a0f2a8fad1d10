#include "app/cli/terminal.h"

#include "core/text/encoding.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tw::cli {
namespace {

bool isTerminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

void writeTo(FILE *stream, const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream);
}

} // namespace

void print(const QByteArray &bytes)
{
    writeTo(stdout, bytes);
}

void printLine(const QString &line)
{
    print(line.toUtf8() + '\n');
}

void printNote(const QString &line)
{
    std::fflush(stdout);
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
