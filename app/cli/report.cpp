#include "app/cli/report.h"

#include "app/cli/terminal.h"
#include "core/files/address.h"
#include "core/files/paths.h"
#include "core/formats/json/json.h"
#include "core/game/game.h"
#include "core/text/json.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tw::cli {
namespace {

/// Editors and problem matchers look for these two words, so they are not translated.
QString severityName(const Diagnostic &diagnostic)
{
    return diagnostic.isError() ? "error" : "warning";
}

/// In the real file, of which the level may be only a part.
TextPosition positionOf(const Map &map, const Diagnostic &diagnostic)
{
    return Embedding::of(map).inFile(diagnostic.place.text);
}

QString location(const QString &path, TextPosition position)
{
    return printable(shownPath(path)) + QString(":%1:%2:").arg(position.line + 1).arg(position.column + 1);
}

QString explanation(const Diagnostic &diagnostic)
{
    return printable(diagnostic.message.toString()) + " [" + diagnostic.code.toString() + ']';
}

class TextReport final : public Report
{
public:
    void add(const Examined &file) override
    {
        const auto whole = Address::of(file.path) ? readText(fileOf(file.path)) : file.map.level.text;
        for (const Diagnostic &diagnostic : file.diagnostics) {
            const TextPosition position = positionOf(file.map, diagnostic);
            printLine(coloured(location(file.path, position), Colour::Bold) + ' '
                      + coloured(severityName(diagnostic) + ':', diagnostic.isError() ? Colour::Red : Colour::Yellow)
                      + ' ' + explanation(diagnostic));
            if (whole && (!file.map.level.refusal || diagnostic.code == codes::badCell))
                printSource(*whole, position);
        }
    }

private:
    static void printSource(const Text &text, TextPosition place)
    {
        constexpr int shownColumns = 100;
        const Row line = rowFromString(text.line(place.line));
        const int first = line.size() > shownColumns ? std::max(place.column - shownColumns / 2, 0) : 0;
        const QString lead = first > 0 ? "…" : "";
        const QString number = QString::number(place.line + 1).rightJustified(5);
        printLine(number + " | " + lead + printable(toString(line.mid(first, shownColumns)))
                  + (line.size() > first + shownColumns ? "…" : ""));
        printLine(QString(number.size(), ' ') + " | " + QString(lead.size() + place.column - first, ' ')
                  + coloured("^", Colour::Green));
    }
};

class GitHubReport final : public Report
{
public:
    void add(const Examined &file) override
    {
        // GitHub shows only ten annotations a step. The log has the rest, but without their properties.
        const QString path = escaped(shownPath(fileOf(file.path))).replace(':', "%3A").replace(',', "%2C");
        for (const Diagnostic &diagnostic : file.diagnostics) {
            const TextPosition position = positionOf(file.map, diagnostic);
            printLine(QString("::%1 file=%2,line=%3,col=%4,title=%5::%6")
                          .arg(severityName(diagnostic), path, QString::number(position.line + 1),
                               QString::number(position.column + 1), diagnostic.code.toString(),
                               escaped(location(file.path, position) + ' ' + diagnostic.message.toString())));
        }
    }

    void finish(const QList<Summary> &summaries) override
    {
        // A path that starts with "::" must not become a workflow command.
        QList<Summary> safe = summaries;
        for (Summary &summary : safe)
            summary.path = shownPath(summary.path).replace("::", ": :");
        Report::finish(safe);
    }

private:
    static QString escaped(QString text)
    {
        return printable(text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"));
    }
};

class JsonReport final : public Report
{
public:
    void add(const Examined &file) override
    {
        QJsonArray diagnostics;
        for (const Diagnostic &diagnostic : file.diagnostics)
            diagnostics.append(toJson(file.map, diagnostic));
        const std::optional<Diagnostic> &refusal = file.map.level.refusal;
        const bool hasGame = file.map.game && !(refusal && refusal->code == codes::notAMap);
        m_files.append(QJsonObject{{"path", shownPath(file.path)},
                                   {"game", hasGame ? QJsonValue(file.map.game->id) : QJsonValue()},
                                   {"diagnostics", diagnostics}});
    }

    void skip(const Skipped &file) override
    {
        m_skipped.append(QJsonObject{{"path", shownPath(file.path)}, {"reason", file.reason}});
    }

    void finish(const QList<Summary> &) override { print(toSafeJson({{"files", m_files}, {"skipped", m_skipped}})); }

private:
    QJsonArray m_files;
    QJsonArray m_skipped;
};

} // namespace

std::unique_ptr<Report> Report::named(const QString &format)
{
    if (format == u"text")
        return std::make_unique<TextReport>();
    if (format == u"github")
        return std::make_unique<GitHubReport>();
    return format == u"json" ? std::make_unique<JsonReport>() : nullptr;
}

void Report::finish(const QList<Summary> &summaries)
{
    for (const Summary &summary : summaries) {
        const Message line = Message::tr("%1: %2, %3, %4, %5")
                                 .arg(shownPath(summary.path))
                                 .arg(Message::tr("%n file(s) checked", nullptr, summary.files))
                                 .arg(Message::tr("%n error(s)", nullptr, summary.errors))
                                 .arg(Message::tr("%n warning(s)", nullptr, summary.warnings))
                                 .arg(Message::tr("%n passed over", nullptr, summary.skipped));
        printLine(coloured(printable(line.toString()), summary.errors > 0 ? Colour::Red : Colour::Green));
    }
}

QJsonObject toJson(const Map &map, const Diagnostic &diagnostic)
{
    const Place place{positionOf(map, diagnostic), diagnostic.place.cell};
    return {{"code", diagnostic.code.toString()},
            {"severity", severityName(diagnostic)},
            {"message", diagnostic.message.toString()},
            {"line", place.text.line + 1},
            {"column", place.text.column + 1},
            {"cell", place.cell ? QJsonValue(cellToJson(map, *place.cell)) : QJsonValue()},
            {"fixable", diagnostic.fix != Fix::None}};
}

QString oneLine(const QString &path, const Diagnostic &diagnostic)
{
    return location(path, positionOf({.path = path}, diagnostic)) + ' ' + severityName(diagnostic) + ": "
        + explanation(diagnostic);
}

} // namespace tw::cli
