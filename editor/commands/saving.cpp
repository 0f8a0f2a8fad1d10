#include "editor/commands/saving.h"

#include "core/catalog.h"
#include "core/conversion.h"
#include "core/files/paths.h"
#include "core/game/checks/common_checks.h"
#include "core/project/example_copy.h"
#include "core/project/order/level_planner.h"
#include "core/project/order/link_spelling.h"
#include "editor/dialogs/question.h"
#include "editor/widgets/fields.h"

namespace tw {

bool Saving::save()
{
    const QString path = m_document.map().path;
    if (!isOnDisk(path))
        return saveAs();
    DiskFile &file = m_document.file();
    file.refresh();
    if (file.state() != DiskFile::State::Diverged)
        return writeTo(path);
    const std::optional<int> answer = ask(
        m_window, tr("“%1” was changed by another program. Saving would replace that version.").arg(m_document.title()),
        {{tr("Save As…")}, {tr("Replace It"), QMessageBox::DestructiveRole}});
    if (answer == 1)
        file.keepMine();
    return answer && (*answer == 0 ? saveAs() : writeTo(path));
}

/// A literal is no file by itself, so its grid is written in one, and the document stays where it is.
bool Saving::saveCopyOfLiteral()
{
    const Map map = asFileOfItsOwn(m_document.committed());
    const Format &plain = ownGridFormat(map.format->alphabet());
    const QString path =
        askSavePath(m_window, tr("Save a Copy of the Grid"), m_documents.suggestedPath(map, plain.suffix()),
                    QString("%1 (*.%2)").arg(map.game->name.toString(), plain.suffix()));
    if (path.isEmpty())
        return false;
    const std::optional<WriteFailure> failure = writeAtomically(path, map.level.text.bytes());
    if (failure)
        tell(m_window, failure->message.toString());
    return !failure;
}

bool Saving::saveAs()
{
    const Map &map = m_document.map();
    if (map.format->isOwnGrid() && map.format != &ownGridFormat(map.format->alphabet()))
        return saveCopyOfLiteral();
    const QString suffix = map.path.isEmpty() ? map.format->suffix() : QFileInfo(map.path).suffix();
    const QString path = askSavePath(m_window, tr("Save As"), m_documents.suggestedPath(map, suffix),
                                     QString("%1 (*.%2)").arg(map.game->name.toString(), suffix));
    if (path.isEmpty())
        return false;
    if (const Document *owner = m_documents.documentAt(path); owner && owner != &m_document)
        return ask(m_window,
                   tr("“%1” is open in another tab. Close that first, or choose another name.")
                       .arg(QFileInfo(path).fileName()),
                   {{tr("Save As…")}})
            && saveAs();
    if (isExample(map.path) && needsItsFolder(map))
        return saveExample(path);
    return confirmOtherProject(path) && offerToKeepLink(path) && writeTo(path);
}

bool Saving::saveExample(const QString &path)
{
    const Map example = m_document.map();
    const QString folder = folderForCopyOf(example, QFileInfo(path).path());
    const std::optional<int> answer = ask(
        m_window,
        tr("“%1” needs the other files of its example, for its tiles or for the levels that follow it. They can all "
           "be saved in %2.")
            .arg(m_document.title(), QDir::toNativeSeparators(folder)),
        {{tr("Save the &Whole Example")}, {tr("Save This &Level Alone")}});
    if (answer != 0)
        return answer && writeTo(path);

    const auto make = [](const Result<FileChanges> &planned) {
        const Result<FileChanges> changes = planned ? rebased(*planned) : planned;
        return changes ? applyChanges(*changes) : changes.failure();
    };
    const QString copy = QDir(folder).filePath(QFileInfo(example.path).fileName());
    const QString named = QDir(folder).filePath(QFileInfo(path).fileName());
    std::optional<Message> failure = make(planCopyOf(example, folder));
    if (!failure && named != copy)
        failure = make(LevelPlanner(folder, {}).move(copy, named));
    if (failure)
        tell(m_window, failure->toString());
    return !failure && writeTo(named);
}

/// Under another project file, or under none, the same characters mean other things.
bool Saving::confirmOtherProject(const QString &path)
{
    const Map &map = m_document.map();
    const Map there = recogniseMap(map.level.text, path, {{}, map.context.overrides});
    const auto isLost = [&](Tile tile) { return map.tiles().find(tile) && !there.tiles().find(tile); };
    const bool isLevel = !there.level.refusal && there.type() == map.type();
    if (map.settings.path.isEmpty() || (isLevel && std::ranges::none_of(countTiles(map.grid()).keys(), isLost)))
        return true;
    return ask(m_window,
               tr("%1 does not apply to a file of that name in that folder, so the map's tiles would not be known "
                  "there.")
                   .arg(QDir::toNativeSeparators(map.settings.path)),
               {{tr("Save It There All the Same")}})
        .has_value();
}

bool Saving::offerToKeepLink(const QString &path)
{
    const std::optional<Edit> edit = linkKeepingEdit(m_document.map(), path);
    if (!edit)
        return true;
    const std::optional<int> answer =
        ask(m_window,
            tr("From that folder, “%1” no longer names this map's next level. Rewrite the link so that it does?")
                .arg(ownNextLevelOf(m_document.map())->name),
            {{tr("&Rewrite It")}, {tr("&Leave It")}});
    return answer && (*answer == 1 || m_document.apply(*edit, tr("Rewrite the Link")));
}

bool Saving::saveFirst(const QString &reason)
{
    return !m_document.isModified() || (ask(m_window, reason, {{tr("&Save")}}) && save());
}

bool Saving::ensureSaved()
{
    return isOnDisk(m_document.map().path)
        || (ask(m_window, tr("This is kept in a file beside the map, so the map must be saved first."),
                {{tr("Save As…")}})
            && saveAs());
}

bool Saving::confirmClose()
{
    if (!m_document.isModified())
        return true;
    m_documents.setCurrent(&m_document);
    const std::optional<int> answer = ask(m_window, tr("Save the changes to “%1”?").arg(m_document.title()),
                                          {{tr("&Save")}, {tr("&Discard"), QMessageBox::DestructiveRole}});
    return answer && (*answer == 1 || save());
}

bool Saving::writeTo(const QString &path)
{
    DiskFile &file = m_document.file();
    std::optional<WriteFailure> failure = file.save(path);
    if (failure && failure->cause == WriteFailure::Cause::ReplacementRefused) {
        const std::optional<int> answer =
            ask(m_window,
                failure->message.toString() + "\n\n"
                    + tr("The file cannot be replaced in one safe step. It can be written in place, "
                         "but a crash at that moment would damage it."),
                {{tr("Write in Place")}, {tr("Save As…")}});
        if (answer != 0)
            return answer && saveAs();
        failure = file.save(path, DiskFile::Writing::InPlace);
    }
    return !failure
        || (ask(m_window, failure->message.toString() + "\n\n" + tr("Your work is still open."), {{tr("Save As…")}})
            && saveAs());
}

bool saveAll(const CommandContext &context)
{
    endTyping(*context.window);
    for (Document *document : QList(context.documents.documents())) {
        if (!document->isModified())
            continue;
        if (!isOnDisk(document->map().path))
            context.documents.setCurrent(document);
        if (!Saving(context, *document).save())
            return false;
    }
    return true;
}

bool saveChangedLinks(const CommandContext &context)
{
    for (Document *document : QList(context.documents.documents())) {
        const Map map = document->map();
        if (!isOnDisk(map.path) || ownNextLevelOf(map.withText(document->file().savedText())) == ownNextLevelOf(map))
            continue;
        const QString reason = Saving::tr("The link in “%1” has been changed, and must be saved first.");
        if (!Saving(context, *document).saveFirst(reason.arg(printable(document->title()))))
            return false;
    }
    return true;
}

bool closeDocument(const CommandContext &context, Document &document)
{
    endTyping(*context.window);
    if (!Saving(context, document).confirmClose())
        return false;
    context.documents.close(document);
    return true;
}

bool confirmCloseAll(const CommandContext &context)
{
    endTyping(*context.window);
    return std::ranges::all_of(QList(context.documents.documents()),
                               [&](Document *document) { return Saving(context, *document).confirmClose(); });
}

QString askSavePath(QWidget *parent, const QString &title, const QString &suggested, const QString &filter,
                    QFileDialog::Options options)
{
    QFileDialog dialog(parent, title, suggested, filter);
    dialog.setOptions(options);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggested).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace tw
