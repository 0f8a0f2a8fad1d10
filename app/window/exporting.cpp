#include "app/window/exporting.h"

#include "app/export.h"
#include "core/catalog.h"
#include "core/conversion.h"
#include "editor/commands/saving.h"
#include "editor/dialogs/picture_dialog.h"
#include "editor/dialogs/question.h"

namespace tw {

QList<ExportFormat> Exporting::formats() const
{
    const QHash<QString, QString> names{
        {"png", tr("Picture")}, {"tmx", tr("Tiled Map")}, {"json", tr("JSON Grid")}, {"py", tr("Python Bit Rows")}};
    QList<ExportFormat> all;
    for (const QString &suffix : QStringList{"png", "tmx"} + exportSuffixes(m_document.map().type())) {
        const Game *game = typeWithSuffix('.' + suffix).game;
        all.append({suffix, QString("%1 (*.%2)").arg(game ? game->name.toString() : names[suffix], suffix)});
    }
    return all;
}

void Exporting::exportAs(const ExportFormat &format)
{
    PictureDialog picture(m_document.map().grid().size(), m_window);
    if (format.suffix == u"png" && picture.exec() != QDialog::Accepted)
        return;
    const QString path = askPath(format);
    if (path.isEmpty())
        return;
    const Result<QList<Message>> notes = exportTo(m_document.map(), path, picture.cellPixels(), Overwrite::OwnKindOnly);
    if (!notes)
        return tell(m_window, notes.failure().toString());
    Message all;
    for (const Message &note : *notes)
        all = all.then(note);
    if (!all.isEmpty())
        m_document.notify({Message::tr("Exported.").then(all).toString()});
}

QString Exporting::askPath(const ExportFormat &format) const
{
    // The file dialog's own question would be untrue: a Python file is not replaced, but updated.
    const bool isPython = format.suffix == u"py";
    QString path =
        askSavePath(m_window, tr("Export"), m_documents.suggestedPath(m_document.map(), format.suffix),
                    format.description, isPython ? QFileDialog::DontConfirmOverwrite : QFileDialog::Options());
    const QFileInfo file(path);
    const QFileInfo tileset(tilesetPathFor(path));
    const auto confirmed = [&](const QString &question, const QString &verb) {
        return ask(m_window, question, {{verb}}) ? path : QString();
    };
    if (isPython && file.exists()) {
        return file.suffix() == format.suffix
            ? confirmed(tr("The maze in “%1” will be updated. The rest of its code stays.").arg(file.fileName()),
                        tr("Update"))
            : confirmed(tr("“%1” will be replaced.").arg(file.fileName()), tr("Replace"));
    }
    if (file.suffix() == u"tmx" && overwriteRefusal(tileset.filePath(), FileKind::Picture))
        return confirmed(tr("“%1” will be replaced by the map's tileset.").arg(tileset.fileName()), tr("Replace"));
    return path;
}

} // namespace tw
