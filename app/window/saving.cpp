#include "app/window/saving.h"

#include "core/catalog.h"
#include "core/files/paths.h"
#include "core/game/common_checks.h"
#include "core/project/example_copy.h"
#include "core/project/level_planner.h"
#include "core/project/link_spelling.h"
#include "editor/dialogs/question.h"

namespace tw {

bool Saving::save()
{
    const QString path = m_page.map().path;
    if (!isOnDisk(path))
        return saveAs();
    DiskFile &file = m_page.context().file();
    file.refresh();
    if (file.state() != DiskFile::State::Diverged)
        return writeTo(path);
    const std::optional<int> answer = ask(
        &m_page,
        tr("“%1” was changed by another program. Saving would replace that version.").arg(m_page.document().title()),
        {{tr("Save As…")}, {tr("Replace It"), QMessageBox::DestructiveRole}});
    if (answer == 1)
        file.keepMine();
    return answer && (*answer == 0 ? saveAs() : writeTo(path));
}

bool Saving::saveAs()
{
    const Map &map = m_page.map();
    const QString suffix = map.path.isEmpty() ? map.game->suffix() : QFileInfo(map.path).suffix();
    const QString path = askSavePath(&m_page, tr("Save As"), m_workspace.suggestedPath(map, suffix),
                                     QString("%1 (*.%2)").arg(map.game->name.toString(), suffix));
    if (path.isEmpty())
        return false;
    if (const Page *owner = m_workspace.pageFor(path); owner && owner != &m_page)
        return ask(&m_page,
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
    const Map example = m_page.map();
    const QString folder = folderForCopyOf(example, QFileInfo(path).path());
    const std::optional<int> answer = ask(
        &m_page,
        tr("“%1” needs the other files of its example, for its tiles or for the levels that follow it. They can all "
           "be saved in %2.")
            .arg(m_page.document().title(), QDir::toNativeSeparators(folder)),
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
        tell(&m_page, failure->toString());
    return !failure && writeTo(named);
}

/// Under another project file, or under none, the same characters mean other things.
bool Saving::confirmOtherProject(const QString &path)
{
    const Map &map = m_page.map();
    const Map there = recogniseMap(map.level.text, path, {{}, map.context.overrides});
    const auto isLost = [&](Tile tile) { return map.tiles().find(tile) && !there.tiles().find(tile); };
    const bool isLevel = !there.level.refusal && there.game == map.game;
    if (map.settings.path.isEmpty() || (isLevel && std::ranges::none_of(countTiles(map.grid()).keys(), isLost)))
        return true;
    return ask(&m_page,
               tr("%1 does not apply to a file of that name in that folder, so the map's tiles would not be known "
                  "there.")
                   .arg(QDir::toNativeSeparators(map.settings.path)),
               {{tr("Save It There All the Same")}})
        .has_value();
}

bool Saving::offerToKeepLink(const QString &path)
{
    const std::optional<Edit> edit = linkKeepingEdit(m_page.map(), path);
    const std::optional<int> answer = !edit
        ? 1
        : ask(&m_page,
              tr("From that folder, “%1” no longer names this map's next level. Rewrite the link so that it does?")
                  .arg(ownNextLevelOf(m_page.map())->name),
              {{tr("&Rewrite It")}, {tr("&Leave It")}});
    return answer && (*answer == 1 || m_page.document().apply(*edit, tr("Rewrite the Link")));
}

bool Saving::ensureSaved()
{
    return isOnDisk(m_page.map().path)
        || (ask(&m_page, tr("This is kept in a file beside the map, so the map must be saved first."),
                {{tr("Save As…")}})
            && saveAs());
}

bool Saving::confirmClose()
{
    if (!m_page.document().isModified())
        return true;
    const std::optional<int> answer = ask(&m_page, tr("Save the changes to “%1”?").arg(m_page.document().title()),
                                          {{tr("&Save")}, {tr("&Discard"), QMessageBox::DestructiveRole}});
    return answer && (*answer == 1 || save());
}

bool Saving::writeTo(const QString &path)
{
    DiskFile &file = m_page.context().file();
    std::optional<WriteFailure> failure = file.save(path);
    if (failure && failure->cause == WriteFailure::Cause::ReplacementRefused) {
        const std::optional<int> answer =
            ask(&m_page,
                failure->message.toString() + "\n\n"
                    + tr("The file cannot be replaced in one safe step. It can be written in place, "
                         "but a crash at that moment would damage it."),
                {{tr("Write in Place")}, {tr("Save As…")}});
        if (answer != 0)
            return answer && saveAs();
        failure = file.save(path, DiskFile::Writing::InPlace);
    }
    return !failure
        || (ask(&m_page, failure->message.toString() + "\n\n" + tr("Your work is still open."), {{tr("Save As…")}})
            && saveAs());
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
