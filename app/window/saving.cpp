#include "app/window/saving.h"

#include "core/files/paths.h"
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
    const Game &game = *m_page.map().game;
    const QString path = askSavePath(&m_page, tr("Save As"), m_workspace.suggestedPath(m_page.map(), game.suffix()),
                                     QString("%1 (*.%2)").arg(game.name.toString(), game.suffix()));
    if (path.isEmpty())
        return false;
    if (const Page *owner = m_workspace.pageFor(path); owner && owner != &m_page)
        return ask(&m_page,
                   tr("“%1” is open in another tab. Close that first, or choose another name.")
                       .arg(QFileInfo(path).fileName()),
                   {{tr("Save As…")}})
            && saveAs();
    return offerToKeepLink(path) && writeTo(path);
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
