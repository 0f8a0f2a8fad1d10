#include "tests/support/history_model.h"

#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/project/folder.h"
#include "editor/commands/saving.h"
#include "editor/dialogs/replace_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>

namespace tw::test {

using Direction = History::Direction;

namespace {

QByteArray withoutForeignLines(const QByteArray &bytes)
{
    return QString::fromUtf8(bytes).remove(QRegularExpression("# outside \\d+\r?\n")).toUtf8();
}

/// The first path in a level or a project file that names no file. It reads the bytes, and trusts no reader of ours.
QString brokenLinkIn(const QString &path, const QByteArray &bytes)
{
    static const QRegularExpression link(R"([\w./]+\.txt)");
    for (const QRegularExpressionMatch &match : link.globalMatch(QString::fromUtf8(bytes))) {
        if (!findFrom({}, path, match.captured()))
            return path + " leads to " + match.captured();
    }
    return {};
}

} // namespace

/// The levels that are there from the start have names in "o", and keep that letter.
HistoryModel::HistoryModel(int seed) : m_random(quint64(seed))
{
    const QStringList rows{"        ", "S  *   E", "========"};
    const bool isListed = seed % 3 == 0;
    for (int number = 1; number <= 4; ++number) {
        const QByteArray link = "next-map: o" + QByteArray::number(number + 1) + ".txt\n";
        const QByteArray bytes = levelBytes(rows, isListed || number == 4 ? "" : link);
        m_folder.write(QString("o%1.txt").arg(number), seed % 4 == 0 ? QByteArray(bytes).replace("\n", "\r\n") : bytes);
    }
    if (isListed)
        m_folder.write(Settings::fileName, "levels:\n  - o1.txt # first\n  - o2.txt\n  - o3.txt\n  - o4.txt\n");
    else if (seed % 3 == 1)
        m_folder.write(Settings::fileName, "# ours\n");
    m_serial = 4;
    m_original = snapshotOf(m_folder.path());
    m_dialogs.otherwise([this](QWidget &dialog) { answer(dialog); });
    m_opening.open(m_folder.path());
}

QString HistoryModel::run(int steps)
{
    QString fault;
    for (int step = 0; step < steps && fault.isEmpty(); ++step) {
        act();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        fault = brokenLink();
    }
    if (fault.isEmpty())
        fault = takeEverything(Direction::Redo);
    const Files end = snapshotOf(m_folder.path());

    if (fault.isEmpty())
        fault = takeEverything(Direction::Undo);
    Files start = snapshotOf(m_folder.path());
    for (const QByteArray &line : std::as_const(m_foreignLines)) {
        if (fault.isEmpty() && !start.values().join().contains(line))
            fault = "Undo lost " + line;
    }
    for (QByteArray &bytes : start)
        bytes = withoutForeignLines(bytes);
    if (fault.isEmpty())
        fault = differenceFrom(m_original, start);

    if (fault.isEmpty())
        fault = takeEverything(Direction::Redo);
    if (fault.isEmpty())
        fault = differenceFrom(end, snapshotOf(m_folder.path()));
    if (!fault.isEmpty())
        QTextStream(stderr) << m_log.join('\n').remove(m_folder.path()) << Qt::endl;
    return fault;
}

void HistoryModel::act()
{
    const QString level = anyLevel();
    const int choice = m_random.below(20);
    if (choice < 4)
        return actOnLevel(level);
    if (choice == 4)
        return changeOutside();
    if (choice == 5)
        return take(m_random.below(3) == 0 ? Direction::Redo : Direction::Undo, nullptr);

    // Mostly it stays in its tab, as a user does.
    Document *document = m_documents.current();
    if (!document || m_random.below(3) == 0)
        document = m_opening.openFile(level);
    note("in " + document->map().path);
    if (choice < 11) {
        editMap(*document);
    } else if (choice < 16) {
        take(choice < 14 ? Direction::Undo : Direction::Redo, document);
    } else if (choice < 18) {
        changeSettings(*document);
    } else if (choice == 18) {
        note("save");
        Saving(m_context, *document).save();
    } else {
        note("close");
        closeDocument(m_context, *document);
    }
}

void HistoryModel::editMap(Document &document)
{
    const Map map = document.map();
    const int choice = m_random.below(12);
    if (choice < 7) {
        note("paint");
        Edit stroke;
        stroke.paint({1 + m_random.below(6), m_random.below(3)}, m_random.below(2) == 0 ? U'*' : U'x');
        document.stage(stroke);
        document.commit("Paint");
    } else if (choice < 9) {
        note("type");
        Text text = map.level.text;
        text.replace(map.level.rowOrigins.first().line - 1, 0, {QString("# typed %1").arg(++m_serial)});
        document.replaceText(text, "Typing", StepLabel::Merging::WithSameName);
    } else if (choice == 9) {
        note("resize");
        document.apply(Edit{.reshape = Reshape{map.grid().size() + QSize(1, 1)}}, "Resize");
    } else if (choice == 10) {
        note("replace tile");
        m_levels.replaceTile(document, std::nullopt, m_random.below(2) == 0 ? U'*' : U'=');
    } else if (isPlatformer()) {
        const QString target = QFileInfo(map.path).dir().relativeFilePath(anyLevel());
        note("link to " + target);
        document.apply(map.headerFeatures().setNextLevel(map, target), "Set the Link");
    }
}

/// The adventure has no "next-map", so it would rightly leave those lines behind.
void HistoryModel::actOnLevel(const QString &level)
{
    using enum LevelDrop::Kind;
    if (!isPlatformer())
        return;
    const QString other = anyLevel();
    const int choice = m_random.below(9);
    const bool keepsLetter = choice == 0 || choice == 1;
    m_nextName = (keepsLetter ? QFileInfo(level).fileName().front() : QChar('n')) + QString::number(++m_serial);
    note(QString("level action %1 on %2, %3, %4").arg(choice).arg(level, other, m_nextName));
    if (keepsLetter)
        m_levels.rename(level);
    else if (choice == 2)
        m_levels.addAfter(level);
    else if (choice == 3)
        m_levels.duplicate(level);
    else if (choice == 4 && levels().size() > 1 && hasTrash())
        m_levels.remove(m_trashed.emplace_back(level));
    else if (choice == 5)
        m_levels.drop({IntoFolder, level, m_folder.filePath(QString("sub%1").arg(m_serial % 2))});
    else if (choice == 6)
        m_levels.drop({m_random.below(2) == 0 ? Before : After, level, other});
    else if (choice == 7)
        m_levels.drop({Link, level, other});
    else
        m_levels.unlink(level);
}

void HistoryModel::changeSettings(Document &document)
{
    SettingsDocument settings(mainType(), projectFile(), m_documents);
    const int choice = m_random.below(isPlatformer() ? 8 : 4);
    note(QString("settings %1").arg(choice));
    if (choice < 2)
        m_setup.change(document, "game", YamlValue::text(choice == 0 && isPlatformer() ? "adventure" : "platformer"),
                       "Change the Game");
    else if (choice == 2)
        settings.take(Direction::Undo);
    else if (choice == 3)
        settings.take(Direction::Redo);
    else
        settings.set({"tiles", "x", "name"}, YamlValue::text(QString("Box %1").arg(++m_serial)), "Name");
}

/// A file that a step has made or trashed is spared while closed: Undo or Redo would rightly refuse to delete it.
void HistoryModel::changeOutside()
{
    const QString path = m_random.below(4) == 0 && m_original.contains(projectFile()) ? projectFile() : anyLevel();
    Document *open = m_documents.documentAt(path);
    if (!open && (QFileInfo(path).fileName().startsWith('n') || m_trashed.contains(path)))
        return;
    note("outside " + path);
    const QByteArray bytes = contentOf(path);
    const QByteArray line = "# outside " + QByteArray::number(++m_serial) + (bytes.contains('\r') ? "\r\n" : "\n");
    m_folder.write(QDir(m_folder.path()).relativeFilePath(path), line + bytes);
    m_documents.project().refresh();
    if (!open)
        m_foreignLines.append(line);
    else if (open->file().state() == DiskFile::State::Diverged && m_random.below(2) == 0)
        open->file().keepMine();
    else if (open->file().state() == DiskFile::State::Diverged)
        open->file().takeTheirs();
}

void HistoryModel::take(Direction direction, const Document *shown)
{
    const History::Scope scope = m_documents.scopeOf(shown);
    note((direction == Direction::Undo ? "undo " : "redo ")
         + m_documents.history().nextName(direction, scope).value_or("nothing"));
    m_history.take(direction, scope);
}

/// It saves or discards as it likes, and never skips a step.
void HistoryModel::answer(QWidget &dialog)
{
    if (const auto *box = qobject_cast<QMessageBox *>(&dialog)) {
        note("  " + box->text().simplified());
        QStringList liked{"Save", "Save, then Remove", "OK", "Cancel"};
        if (m_random.below(2) == 0)
            liked = QStringList{"Discard", "Discard the Changes"} + liked;
        const QString choice =
            *std::ranges::find_if(liked, [&](const QString &text) { return buttonNamed(dialog, text); });
        note("  " + choice);
        buttonNamed(dialog, choice)->click();
    } else if (qobject_cast<ReplaceDialog *>(&dialog)) {
        QComboBox *with = dialog.findChildren<QComboBox *>().last();
        with->setCurrentIndex(with->findData(uint(m_random.below(2) == 0 ? U'x' : U' ')));
        buttonNamed(dialog, "Replace")->click();
        dialog.close();
    } else {
        dialog.findChild<QLineEdit *>()->setText(m_nextName);
        QTest::keyClick(dialog.findChild<QLineEdit *>(), Qt::Key_Return);
        dialog.close();
    }
}

QString HistoryModel::brokenLink() const
{
    QStringList broken;
    for (const auto &[path, bytes] : snapshotOf(m_folder.path()).asKeyValueRange())
        broken.append(brokenLinkIn(path, bytes));
    for (const Document *document : m_documents.documents())
        broken.append(brokenLinkIn(document->map().path, document->map().level.text.bytes()));
    return broken.join(' ').trimmed();
}

/// Goes round the overview and every level's tab, until nothing is left to take. Everything is then saved.
QString HistoryModel::takeEverything(Direction direction)
{
    note("everything");
    const History &history = m_documents.history();
    int taken = 1;
    const QObject listener;
    QObject::connect(&history, &History::changed, &listener, [&] { ++taken; });
    QString left;
    while (std::exchange(taken, 0) > 0) {
        left.clear();
        for (const QString &level : levels() + QStringList{QString()}) {
            const Document *shown = QFileInfo(level).isFile() ? m_opening.openFile(level) : nullptr;
            const History::Scope scope = m_documents.scopeOf(shown);
            saveAll(m_context);
            if (const std::optional<QString> name = history.nextName(direction, scope)) {
                left = *name + " cannot be taken";
                take(direction, shown);
            }
            if (QString broken = brokenLink(); !broken.isEmpty())
                return broken;
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return left;
}

QString HistoryModel::differenceFrom(const Files &expected, const Files &found) const
{
    for (const QString &path : expected.keys() + found.keys()) {
        if (expected.value(path, "(none)") != found.value(path, "(none)"))
            return QDir(m_folder.path()).relativeFilePath(path) + " should be\n" + expected.value(path, "(none)")
                + "\nand is\n" + found.value(path, "(none)");
    }
    return {};
}

QStringList HistoryModel::levels() const
{
    return FolderListing::of(m_folder.path()).files.filter(".txt");
}

} // namespace tw::test
