#include "app/cli/arguments.h"

#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/project/arcade_folder.h"

namespace tw::cli {

Arguments::Arguments(QString usage, Message summary) : m_usage(std::move(usage)), m_summary(std::move(summary))
{
    m_parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
}

void Arguments::addFlag(const QString &name, const Message &help)
{
    addOption(name, {}, help);
}

void Arguments::addOption(const QString &name, const QString &valueName, const Message &help)
{
    m_parser.addOption({name, {}, valueName});
    m_help.append({("--" + name + ' ' + valueName).trimmed(), help});
}

void Arguments::addFilters()
{
    addOption("ignore", "CODE,...", Message::tr("Leave out the problems with these codes."));
    addOption("exclude", "GLOB", Message::tr("Pass over the files that match. May be repeated."));
}

void Arguments::addForce()
{
    addFlag("force", Message::tr("Replace an existing file even if it is of another kind, or has been edited."));
}

std::optional<Status> Arguments::parse(const QStringList &words, int leastOperands, int mostOperands)
{
    addFlag("basic", Message::tr("Use the basic dialect: only the original tiles, and a strict header."));
    addOption("project", "FILE|none",
              Message::tr("Use this project file, or none, instead of the nearest tilewright.yaml."));
    addFlag("version", Message::tr("Print the version."));
    if (!m_parser.parse(QStringList{"tilewright"} + words))
        return misuse(Message::verbatim(m_parser.errorText()));
    if (has("help") || has("h") || has("version")) {
        printLine(has("version") ? "tilewright " + version() : helpText());
        return Status::Fine;
    }
    if (operands().size() < leastOperands || operands().size() > mostOperands)
        return misuse(operands().size() < leastOperands ? Message::tr("A file name is missing.")
                                                        : Message::tr("There are too many file names."));
    for (const QString &code : codes("ignore") + codes("only")) {
        if (!isKnownCode(code))
            return misuse(Message::tr("“%1” is not the code of any problem.").arg(code));
    }
    if (const QString project = value("project", "none"); project != u"none") {
        if (const auto text = readText(literalPath(project)); !text)
            return fail(text.failure().message);
    }
    return std::nullopt;
}

QStringList Arguments::operands() const
{
    QStringList paths = m_parser.positionalArguments();
    std::ranges::transform(paths, paths.begin(), literalPath);
    return paths;
}

QStringList Arguments::codes(const QString &name) const
{
    return values(name).join(',').remove(' ').split(',', Qt::SkipEmptyParts);
}

LoadContext Arguments::context() const
{
    Overrides overrides{.ignored = codes("ignore"), .arcadeFolder = stored::arcadeFolder()};
    if (has("project"))
        overrides.projectFile = value("project") == u"none" ? QString() : literalPath(value("project"));
    if (has("basic"))
        overrides.parameters.insert("dialect", "basic");
    return LoadContext{{}, overrides}.withCache();
}

Status Arguments::misuse(const Message &problem) const
{
    fail(problem);
    printNote(Message::tr("Usage: tilewright %1").arg(m_usage).toString());
    return Status::Failure;
}

std::optional<Status> Arguments::unlessForced(const std::optional<Message> &refusal) const
{
    if (!refusal || has("force"))
        return std::nullopt;
    return fail(refusal->then(Message::tr("Choose another name, or add --force to replace it.")));
}

QString Arguments::helpText() const
{
    constexpr int optionWidth = 27;
    QString text = Message::tr("Usage: tilewright %1").arg(m_usage).toString() + "\n\n" + m_summary.toString() + "\n\n"
        + Message::tr("Options:").toString();
    for (const auto &[option, help] : m_help)
        text += "\n  " + option.leftJustified(optionWidth) + ' ' + help.toString();
    return text;
}

QString version()
{
    return TILEWRIGHT_VERSION;
}

} // namespace tw::cli
