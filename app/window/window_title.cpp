#include "app/window/window_title.h"

#include "app/window/workspace.h"

namespace tw {

namespace {

/// Qt takes "[*]" for the place of the mark of unsaved changes.
QString literal(const QString &text)
{
    return printable(text).replace("[*]", "[*][*]");
}

QString titleOf(const Workspace &workspace)
{
    Page *page = workspace.shownPage();
    const QString project = literal(QFileInfo(workspace.project().folder()).fileName());
    if (!page)
        return (workspace.screenShown() == Workspace::Screen::Overview ? project : Workspace::tr("Welcome")) + "[*]";

    QString title = literal(page->document().title()) + "[*]";
    if (const Map *played = page->laterLevelPlayed())
        title += " → " + literal(QFileInfo(played->path).fileName());
    if (!page->map().path.isEmpty() && !workspace.documents().isForeign(page->document()))
        title += " – " + project;
    return title;
}

} // namespace

void keepTitleUpToDate(QWidget &window, const Workspace &workspace)
{
    QObject::connect(&workspace, &Workspace::stateChanged, &window, [&window, &workspace] {
        window.setWindowTitle(titleOf(workspace));
        window.setWindowModified(workspace.shownPage() && workspace.shownPage()->document().isModified());
    });
}

} // namespace tw
