#include "core/catalog.h"
#include "core/folder.h"
#include "tests/support/suite.h"

#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tw::test {

/// The rules that the repository as a whole keeps.
class ProjectTest : public QObject
{
    Q_OBJECT

    static QStringList placeholdersOf(const QString &text)
    {
        QStringList found;
        for (const QRegularExpressionMatch &match : QRegularExpression("%[1-9]").globalMatch(text))
            found.append(match.captured());
        found.removeDuplicates();
        found.sort();
        return found;
    }

private slots:
    void includesPointOneWay()
    {
        // A folder may include those on its own line and on the lines above.
        const QList<QStringList> layers{{"core/text/"}, {"core/level/"},    {"core/project/"},
                                        {"core/game/"}, {"core/exchange/"}, {"core/platformer/", "core/maze/"},
                                        {"core/"},      {"editor/"},        {"app/"}};
        const auto layerOf = [&](const QString &path) {
            return std::ranges::find_if(layers, [&](const QStringList &folders) {
                return std::ranges::any_of(folders, [&](const QString &folder) { return path.startsWith(folder); });
            });
        };
        int includes = 0;
        for (const char *top : {"core", "editor", "app"}) {
            for (const QString &file : FolderListing::of(sourcePath(top)).files) {
                const QString from = QDir(SOURCE_FOLDER).relativeFilePath(file);
                const QString source = contentOf(file);
                for (const QRegularExpressionMatch &match :
                     QRegularExpression("#include \"(\\w+/[^\"]+)\"").globalMatch(source)) {
                    const QString to = match.captured(1);
                    const bool isGame = layerOf(to)->size() > 1;
                    const bool maySeeGame =
                        from.section('/', 0, 1) == to.section('/', 0, 1) || layerOf(from)->first() == u"core/";
                    QVERIFY2(layerOf(to) <= layerOf(from) && (!isGame || maySeeGame),
                             qPrintable(from + " includes " + to));
                    QVERIFY2(!from.startsWith("core/") || !source.contains("#include <QWidget>"), qPrintable(from));
                    ++includes;
                }
            }
        }
        QVERIFY(includes > 100);
    }

    void everyShippedLevelIsExactAndSolved()
    {
        const QList<FolderEntry> entries = scanFolder(sourcePath("maps"), {}, false);
        QCOMPARE(entries.size(), 21);
        for (const FolderEntry &entry : entries) {
            const Map map = *openMap(entry.path, {});
            QCOMPARE(messagesOf(map), QString());
            QCOMPARE(solve(map, {QDeadlineTimer::Forever}).winnable, Verdict::Yes);
            if (map.game != games().first())
                continue;
            const Trace trace =
                traceOf(map, contentOf(sourcePath("maps/replays/" + QFileInfo(entry.path).baseName() + ".replay")));
            QVERIFY2(trace.first(entry.nextLevel ? Event::NextMap : Event::Win) && !trace.first(Event::Lose),
                     qPrintable(entry.path));
        }
    }

    void everyCodeIsDocumented()
    {
        const QString page = contentOf(sourcePath("docs/diagnostics.md"));
        for (const Game *game : games()) {
            for (const Code code : game->codes + QList<Code>(codes::shared.begin(), codes::shared.end()))
                QVERIFY2(page.contains('`' + code.toString() + '`'), qPrintable(code.toString()));
        }
    }

    /// Runs lupdate on a copy, so that a string new in the source fails too.
    void everyStringIsTranslated()
    {
        const Folder folder;
        const QString copy = folder.write("fr.ts", contentOf(sourcePath("translations/tilewright_fr.ts")));
        QProcess lupdate;
        lupdate.setWorkingDirectory(SOURCE_FOLDER);
        lupdate.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                      {"-I", ".", "core", "editor", "app", "-no-obsolete", "-ts", copy});
        QVERIFY(lupdate.waitForFinished(120'000) && lupdate.exitCode() == 0);

        QXmlStreamReader xml(folder.read("fr.ts"));
        QString source;
        int strings = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable("Unfinished: " + source));
                QCOMPARE(placeholdersOf(xml.readElementText(QXmlStreamReader::IncludeChildElements)),
                         placeholdersOf(source));
                ++strings;
            }
        }
        QVERIFY(strings > 500);
    }
};

TILEWRIGHT_SUITE(ProjectTest);

} // namespace tw::test

#include "project_test.moc"
