#include "app/share/share_dialog.h"

#include "app/share/player_build_dialog.h"
#include "app/share/web_page.h"
#include "core/files/paths.h"
#include "editor/commands/saving.h"
#include "editor/dialogs/question.h"
#include "editor/render/icons.h"
#include "editor/widgets/labels.h"

#include <QDesktopServices>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QUrl>

namespace tw {
namespace {

/// Nothing if there is none, and the user has been told how to get it.
std::optional<WebPlayer> obtainPlayer(QWidget *window)
{
    Result<WebPlayer> player = WebPlayer::find();
    if (const std::optional<QString> script = player ? std::nullopt : WebPlayer::buildScript()) {
        const QString offer =
            ShareDialog::tr("The first time, that script downloads a compiler, and takes a quarter of an hour.");
        if (!ask(window, player.failure().toString() + ' ' + offer, {{ShareDialog::tr("&Run It Now")}})
            || PlayerBuildDialog(*script, window).exec() != QDialog::Accepted)
            return std::nullopt;
        player = WebPlayer::find();
    }
    if (player)
        return *player;
    tell(window, player.failure().toString());
    return std::nullopt;
}

void write(const WebPlayer &player, const SharedGame &game, const QString &path, QWidget *window)
{
    const Result<QByteArray> page = player.pageWith(game.levels, game.title);
    if (!page)
        return tell(window, printable(page.failure().toString()));
    if (const std::optional<WriteFailure> failure = writeAtomically(path, *page))
        return tell(window, failure->message.toString());
    const QString done =
        ShareDialog::tr("“%1” is ready, and takes %2 MB. Send that one file to a friend, or put it on any web site.")
            .arg(printable(QDir::toNativeSeparators(path)), QLocale().toString(double(page->size()) / 1e6, 'f', 1));
    if (ask(window, done, {{ShareDialog::tr("&Play It in the Browser")}}, ShareDialog::tr("Close"),
            QMessageBox::Information))
        QDesktopServices::openUrl(QUrl::fromLocalFile(path));
}

} // namespace

void ShareDialog::share(const CommandContext &context, const QString &path)
{
    const std::optional<WebPlayer> player = obtainPlayer(context.window);
    if (!player)
        return;
    // The levels are shared as their tabs have them.
    const Result<SharedGame> game = SharedGame::at(path, context.documents.project().context());
    if (!game)
        return tell(context.window, printable(game.failure().toString()));
    if (ShareDialog(*game, context.window).exec() != Accepted)
        return;
    const QString folder =
        isOnDisk(path) ? context.documents.project().rootFor(game->levels.first().path) : QDir::homePath();
    const QString page = askSavePath(context.window, tr("Share My Game"), QDir(folder).filePath(game->fileName()),
                                     tr("Web pages (*.html)"));
    if (!page.isEmpty())
        write(*player, *game, page, context.window);
}

ShareDialog::ShareDialog(const SharedGame &game, QWidget *parent)
    : FormDialog(tr("Share My Game"), parent), m_progress(new QProgressBar(this)), m_warnings(new QListWidget(this)),
      m_checking(std::chrono::milliseconds(0))
{
    form().addRow(paragraphLabel(Message::tr("One web page will play “%1”, with its %n level(s). It needs nothing "
                                             "installed, and holds none of your code.",
                                             nullptr, sizeOf(game.levels))
                                     .arg(printable(game.title))
                                     .toString()));
    m_progress->setRange(0, sizeOf(game.levels));
    m_progress->setTextVisible(false);
    m_warnings->setAccessibleName(tr("What to know first"));
    m_warnings->setWordWrap(true);
    m_warnings->setSelectionMode(QAbstractItemView::NoSelection);
    m_warnings->setMinimumSize(520, 150);
    form().addRow(m_warnings);
    form().addRow(m_progress);
    nameButtons(tr("&Share…"), tr("Cancel"));
    refuse(tr("Checking that each level can be won…"));

    m_checking.request([this, game](QPromise<BackgroundJob::Delivery> &promise) {
        const auto advance = [&](int done, int) { promise.addResult([this, done] { m_progress->setValue(done); }); };
        const QList<Message> warnings = game.warnings({.deadline = QDeadlineTimer(SharedGame::checkingTime),
                                                       .isCancelled = [&] { return promise.isCanceled(); },
                                                       .progress = advance});
        promise.addResult([this, warnings] { showWarnings(warnings); });
    });
}

void ShareDialog::showWarnings(const QList<Message> &warnings)
{
    m_progress->hide();
    for (const Message &warning : warnings)
        new QListWidgetItem(iconOf(Severity::Warning), printable(warning.toString()), m_warnings);
    if (warnings.isEmpty())
        new QListWidgetItem(colourIcon("status/ok"), tr("No level has an error, and each can be played to its end."),
                            m_warnings);
    refuse(std::nullopt);
    nameButtons(warnings.isEmpty() ? tr("&Share…") : tr("&Share Anyway…"), tr("Cancel"));
    focusOk();
}

} // namespace tw
