#include "core/catalog.h"
#include "core/project/folder.h"
#include "tests/support/suite.h"

#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tw::test {

/// The rules that the repository as a whole keeps.
class RepositoryTest : public QObject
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

    static QMap<QString, QString> sourcesIn(const QStringList &folders)
    {
        QMap<QString, QString> sources;
        for (const QString &folder : folders) {
            for (const QString &file : FolderListing::of(sourcePath(folder)).files)
                sources.insert(QDir(SOURCE_FOLDER).relativeFilePath(file), contentOf(file));
        }
        return sources;
    }

private slots:
    void includesPointOneWay()
    {
        // Each may include those before it. The folders inside formats/ and games/ do not include each other.
        const QStringList layers{
            "core/geometry/",  "core/text/",     "core/level/",       "core/files/",      "core/settings/",
            "core/game/",      "core/search/",   "core/formats/",     "core/games/",      "core/",
            "core/project/",   "app/cli/",       "editor/documents/", "editor/tools/",    "editor/render/",
            "editor/widgets/", "editor/theme/",  "editor/canvas/",    "editor/dialogs/",  "editor/play/",
            "editor/project/", "editor/panels/", "editor/settings/",  "editor/commands/", "app/"};
        const auto layerOf = [&](const QString &path) {
            const qsizetype inner = layers.indexOf(path.section('/', 0, 1) + '/');
            return inner >= 0 ? inner : layers.indexOf(path.section('/', 0, 0) + '/');
        };
        int includes = 0;
        for (const auto &[from, source] : sourcesIn({"core", "editor", "app"}).asKeyValueRange()) {
            for (const QRegularExpressionMatch &match :
                 QRegularExpression("#include \"(\\w+/[^\"]+)\"").globalMatch(source)) {
                const QString to = match.captured(1);
                const bool isOwnFolder = from.section('/', 0, 2) == to.section('/', 0, 2);
                const bool mayNameGames =
                    layers.value(layerOf(from)) == u"core/" || to.startsWith("core/games/common/");
                const QByteArray fault = (from + " includes " + to).toUtf8();
                QVERIFY2(layerOf(from) >= 0 && layerOf(to) <= layerOf(from), fault);
                QVERIFY2(!to.startsWith("core/games/") || isOwnFolder || mayNameGames, fault);
                QVERIFY2(!to.startsWith("core/formats/") || !from.startsWith("core/formats/") || isOwnFolder, fault);
                QVERIFY2(!to.startsWith("core/formats/course/") || !from.startsWith("core/games/"), fault);
                QVERIFY2(!to.contains("platformer/behaviours/") || !from.contains("platformer/sim/"), fault);
                ++includes;
            }
        }
        QVERIFY(includes > 100);
    }

    void theModelHasNoWidget()
    {
        const QRegularExpression namesWidget(
            R"(#include <Q(Application|\w*(Widget|Dialog|Box|Window|Action|Undo\w+))>)");
        const auto sources = sourcesIn({"core", "editor/documents"});
        for (const auto &[path, source] : sources.asKeyValueRange())
            QVERIFY2(!source.contains(namesWidget), qPrintable(path));
        QVERIFY(sourcesIn({"editor/commands"}).values().join(' ').contains(namesWidget));
    }

    void testsMirrorTheSource()
    {
        const QStringList tests = sourcesIn({"tests/core", "tests/editor", "tests/app"}).keys();
        QVERIFY(tests.size() > 40);
        for (const QString &test : tests)
            QVERIFY2(QFileInfo(sourcePath(test.section('/', 1, -2))).isDir(), qPrintable(test));
    }

    void theCoreOpensFilesInOnePlace()
    {
        const QRegularExpression touchesDisk(
            R"(\b(QFile|QSaveFile|QDirIterator|read(Bytes|Text)|writeAtomically)\b)"
            R"(|[.:](exists|isFile|isDir|isReadable|entry(Info)?List|cdUp|canonical\w+)\()");
        for (const auto &[path, source] : sourcesIn({"core"}).asKeyValueRange())
            QVERIFY2(path.startsWith("core/files/") || !source.contains(touchesDisk), qPrintable(path));
        QVERIFY(sourcesIn({"core/files"}).values().join(' ').contains(touchesDisk));
    }

    void everyShippedLevelIsExactAndSolved()
    {
        QList<LevelSummary> entries;
        for (const QString &path : FolderListing::of(sourcePath("maps")).files) {
            if (const std::optional<LevelSummary> level = summarise(path, {}))
                entries.append(*level);
        }
        QCOMPARE(entries.size(), 33);
        for (const LevelSummary &entry : entries) {
            const Map map = *openMap(entry.path, {});
            QCOMPARE(messagesOf(map), QString());
            const Solution solution = solve(map, {QDeadlineTimer::Forever});
            QVERIFY2(map.format->name() == u"cub" ? solution.problem == noGoal : solution.winnable == Verdict::Yes,
                     qPrintable(entry.path));
            if (map.game != mainType().game)
                continue;
            const Trace trace =
                traceOf(map, contentOf(sourcePath("maps/replays/" + QFileInfo(entry.path).baseName() + ".replay")));
            QVERIFY2(trace.first(entry.nextLevel ? events::nextMap : events::win) && !trace.first(events::lose),
                     qPrintable(entry.path));
        }
    }

    void everyCodeIsDocumentedAndCompleted()
    {
        const QString page = contentOf(sourcePath("docs/manual/diagnostics.md"));
        const QString bash = contentOf(sourcePath("app/packaging/tilewright.bash"));
        const QString zsh = contentOf(sourcePath("app/packaging/tilewright.zsh"));
        for (const auto [game, format] : allTypes()) {
            for (const Code code :
                 format->codes() + game->checks.codes + QList<Code>(codes::shared.begin(), codes::shared.end())) {
                const QString name = code.toString();
                QVERIFY2(page.contains('`' + name + '`') && bash.contains(name) && zsh.contains(name),
                         qPrintable(name));
            }
        }
    }

    /// Runs lupdate on a copy, so that a string new in the source fails too.
    void everyStringIsTranslated()
    {
#ifdef __MINGW32__
        QSKIP("The cross-built Qt has no lupdate.");
#endif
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
            if (xml.name() == u"name") {
                // A context that lupdate leaves without its namespace is never looked up.
                const QString context = xml.readElementText();
                QVERIFY2(context.startsWith("tw::"), qPrintable(context));
            } else if (xml.name() == u"source") {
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

TILEWRIGHT_SUITE(RepositoryTest);

} // namespace tw::test

#include "repository_test.moc"
