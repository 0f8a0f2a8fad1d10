#pragma once

#include "app/cli/terminal.h"
#include "core/files/paths.h"
#include "core/settings/settings.h"

#include <QCommandLineParser>

namespace tw::cli {

/// The command line of one subcommand, with the options that all of them share.
class Arguments
{
public:
    /// `usage` is what follows the program's name, as in "convert IN OUT".
    Arguments(QString usage, Message summary);

    void addFlag(const QString &name, const Message &help);
    void addOption(const QString &name, const QString &valueName, const Message &help);
    /// --ignore and --exclude.
    void addFilters();
    void addForce();

    /// Returns the exit status if there is nothing more to do: after --help, or a mistake.
    std::optional<Status> parse(const QStringList &words, int leastOperands, int mostOperands = INT_MAX);

    /// They are all paths.
    QStringList operands() const;
    bool has(const QString &name) const { return m_parser.optionNames().contains(name); }
    QString value(const QString &name, const QString &byDefault = {}) const
    {
        return has(name) ? m_parser.value(name) : byDefault;
    }
    QStringList values(const QString &name) const { return has(name) ? m_parser.values(name) : QStringList(); }
    /// The codes of a repeatable, comma-separated option.
    QStringList codes(const QString &name) const;
    /// As --project, --basic and --ignore ask.
    LoadContext context() const;

    Status misuse(const Message &problem) const;
    /// Fails with the refusal to replace a file, if there is one and no --force.
    std::optional<Status> unlessForced(const std::optional<Message> &refusal) const;

private:
    QString helpText() const;

    QString m_usage;
    Message m_summary;
    QCommandLineParser m_parser;
    QList<std::pair<QString, Message>> m_help;
};

QString version();

} // namespace tw::cli
