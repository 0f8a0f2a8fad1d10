#include "app/player/player_window.h"

#include "app/player/backdrop.h"
#include "app/player/intro.h"
#include "app/player/options_form.h"
#include "app/player/screen.h"
#include "editor/dialogs/question.h"
#include "editor/play/play_view.h"
#include "editor/play/sound.h"
#include "editor/widgets/keyboard_layout.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QShortcut>

namespace tw {
namespace {

constexpr auto arcadeStyle = R"(
    
    QWidget { font-size: 17px; }
    QLabel#title { font-size: 38px; font-weight: bold; color: #ffd23f; padding-bottom: 12px; }
    QPushButton { background: #28325a; color: white; border: 2px solid #28325a; border-radius: 10px; padding: 9px 16px; }
    tw--OptionStepper, QLineEdit { background: #28325a; border: 2px solid #28325a; border-radius: 8px; }
    tw--OptionStepper:focus, QLineEdit:focus { border-color: #ffd23f; }
    QLineEdit { padding: 4px; }
    QToolButton { border: none; color: #ffd23f; }
    QPushButton:hover { background: #34427a; }
    QPushButton:focus { border-color: #ffd23f; font-weight: bold; outline: none; }
)";

QWidget *scoreTable(const Scores &scores)
{
    auto *table = new QWidget;
    auto *grid = new QGridLayout(table);
    grid->setColumnStretch(1, 1);
    grid->setContentsMargins(60, 0, 60, 12);
    for (int rank = 0; rank < scoresKept; ++rank) {
        const bool isTaken = rank < scores.size();
        const QStringList cells{QString("%1.").arg(rank + 1), isTaken ? printable(scores[rank].name.left(24)) : "–",
                                isTaken ? QString::number(scores[rank].points) : QString()};
        for (int column = 0; column < sizeOf(cells); ++column) {
            auto *label = new QLabel(cells[column]);
            label->setTextFormat(Qt::PlainText);
            grid->addWidget(label, rank, column, column == 1 ? Qt::AlignLeft : Qt::AlignRight);
        }
    }
    return table;
}

} // namespace

PlayerWindow::PlayerWindow(Playlist playlist)
    : m_playlist(std::move(playlist)), m_records(Records::of(m_playlist.game(), m_playlist.path())),
      m_preferences(m_records->preferences()), m_scores(m_records->scores()),
      m_backdrop(new Backdrop(m_playlist.firstLevel(), this))
{
    setWindowTitle(printable(m_playlist.title()).replace("[*]", "[*][*]"));
    setStyleSheet(arcadeStyle);
    resize(1024, 700);
    for (const Records::Item item : {Records::Item::Preferences, Records::Item::Scores}) {
        if (const std::optional<Message> damage = m_records->damage(item))
            m_storageTrouble = damage->toString();
    }
    connect(new QShortcut(Qt::Key_F11, this), &QShortcut::activated, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    new PortableShortcuts(this);
    showIntro();
}

void PlayerWindow::resizeEvent(QResizeEvent *event)
{
    m_backdrop->setGeometry(rect());
    QStackedWidget::resizeEvent(event);
}

void PlayerWindow::closeEvent(QCloseEvent *)
{
    keepScore();
}

void PlayerWindow::present(QWidget *page)
{
    m_backdrop->setVisible(!qobject_cast<PlayView *>(page));
    m_backdrop->setArrangement(qobject_cast<Intro *>(page) ? Backdrop::Arrangement::Intro
                                                           : Backdrop::Arrangement::Menu);
    if (QWidget *old = currentWidget()) {
        old->blockSignals(true);
        removeWidget(old);
        old->deleteLater();
    }
    setCurrentIndex(addWidget(page));
    page->setFocus();
}

Screen *PlayerWindow::screenTitled(const QString &title)
{
    auto *screen = new Screen(title);
    connect(screen, &Screen::escaped, this, &PlayerWindow::showMenu);
    return screen;
}

void PlayerWindow::showIntro()
{
    auto *intro = new Intro(printable(m_playlist.title()));
    connect(intro, &Intro::finished, this, [this] {
        if (m_preferences.hasSound)
            stopSound("intro");
        showMenu();
    });
    present(intro);
    if (m_preferences.hasSound)
        playSound("intro");
}

void PlayerWindow::showMenu()
{
    auto *screen = new Screen(printable(m_playlist.title()));
    screen->addButton(tr("Play"), [this] { play(0); });
    if (m_playlist.hasCodes())
        screen->addButton(tr("Enter a Code"), [this] { showCodeEntry(); });
    screen->addButton(tr("Options"), [this] { showOptions(); });
    screen->addButton(tr("Best Scores"), [this] { showScores(tr("Best Scores"), {}); });
    screen->addButton(tr("Help"), [this] { showHelp(); });
    screen->addButton(tr("Quit"), [this] { close(); });
    screen->addText(m_lastCode);
    screen->addText(m_storageTrouble);
    present(screen);
}

void PlayerWindow::showCodeEntry()
{
    Screen *screen = screenTitled(tr("Enter a Code"));
    auto *code = new QLineEdit;
    code->setAccessibleName(tr("Level code"));
    code->setAlignment(Qt::AlignCenter);
    screen->addWidget(code);
    QLabel *remark = screen->addText({});
    screen->addButton(tr("OK"), [this, code, remark] {
        if (const std::optional<int> level = m_playlist.levelWithCode(code->text().trimmed()))
            return play(*level);
        remark->setText(tr("No level has this code."));
        code->selectAll();
        code->setFocus();
    });
    screen->addButton(tr("Cancel"), [this] { showMenu(); });
    present(screen);
}

void PlayerWindow::showOptions()
{
    Screen *screen = screenTitled(tr("Options"));
    auto *form = new OptionsForm(m_playlist.game().simulation.options, m_preferences);
    screen->addWidget(form);
    QLabel *remark = screen->addText({});
    screen->addButton(tr("OK"), [this, form, remark] {
        const auto &conflictOf = m_playlist.game().simulation.optionConflict;
        if (const std::optional<Message> conflict = conflictOf ? conflictOf(form->preferences().options) : std::nullopt)
            return remark->setText(conflict->toString());
        m_preferences = form->preferences();
        store(Records::Item::Preferences);
        showMenu();
    });
    screen->addButton(tr("Cancel"), [this] { showMenu(); });
    present(screen);
}

void PlayerWindow::showHelp()
{
    Screen *screen = screenTitled(tr("Help"));
    screen->addText(m_playlist.game().simulation.help.toString() + '\n'
                    + tr("P or Esc: pause\nEnter: back to the menu\nF11: full screen"));
    screen->addButton(tr("Back"), [this] { showMenu(); });
    present(screen);
}

void PlayerWindow::showScores(const QString &title, const QString &remark)
{
    Screen *screen = screenTitled(title);
    screen->addText(remark);
    screen->addWidget(scoreTable(m_scores));
    screen->addButton(tr("Back"), [this] { showMenu(); });
    screen->addText(m_storageTrouble);
    present(screen);
}

void PlayerWindow::play(int level)
{
    const Result<Run> run = m_playlist.start(level, m_preferences.options, QRandomGenerator::global()->generate());
    if (!run)
        return tell(this, run.failure().toString());
    auto *view = new PlayView({tr("Move to go on, or press Enter for the menu."), {}});
    view->setAudible(m_preferences.hasSound);
    view->look().bestScores = m_playlist.game().sideFiles ? m_scores : Scores();
    const auto leave = [this, view] { finish(view->timeline()->run()); };
    connect(view, &PlayView::ended, this, leave);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        connect(new QShortcut(key, view), &QShortcut::activated, this,
                [view, leave] { view->isAnnouncing() ? view->dismissAnnouncement() : leave(); });
    for (const Qt::Key key : {Qt::Key_P, Qt::Key_Escape})
        connect(new QShortcut(key, view), &QShortcut::activated, view, [view] { view->setPaused(!view->isPaused()); });
    connect(view, &PlayView::levelWon, view, [this, view](const Map &won) {
        const QString code = printable(accessCodeOf(won));
        if (code.isEmpty())
            return;
        m_lastCode = tr("The last level that you finished has the code %1.").arg(code);
        view->announce(tr("Level finished"), tr("Its code is %1.").arg(code) + '\n' + tr("Press Enter to go on."));
    });
    // A key that is still down must not go on to leave the game.
    for (QShortcut *shortcut : view->findChildren<QShortcut *>())
        shortcut->setAutoRepeat(false);
    present(view);
    view->play(*run);
}

void PlayerWindow::finish(const Run &run)
{
    const int points = run.session().tally().score;
    const bool isOver = run.isOver();
    const QString title = run.session().outcome() == Outcome::Won ? tr("You won!") : tr("Game over");
    const QString remark =
        (tr("Score: %1").arg(points) + '\n' + run.trouble().then(Message::verbatim(m_lastCode)).toString()).trimmed();
    const auto showEnd = [=, this] { isOver ? showScores(title, remark) : showMenu(); };

    // Another window may have added a score since they were read.
    if (m_storageTrouble.isEmpty() && !m_records->damage(Records::Item::Scores))
        m_scores = m_records->scores();
    const Score score{m_preferences.playerName, points};
    if (points == 0 || withScore(m_scores, score) == m_scores)
        return showEnd();
    m_unkeptScore = score;
    askName(showEnd);
}

void PlayerWindow::askName(const std::function<void()> &then)
{
    auto *screen = new Screen(tr("A best score!"));
    screen->addText(tr("%1 points. Who made it?").arg(m_unkeptScore->points));
    auto *name = new QLineEdit(m_unkeptScore->name);
    name->setAccessibleName(tr("Your name"));

    name->setMaxLength(std::max(longestPlayerName, sizeOf(name->text())));
    name->setAlignment(Qt::AlignCenter);
    name->selectAll();
    connect(name, &QLineEdit::textChanged, screen, [this](const QString &text) {
        if (m_unkeptScore)
            m_unkeptScore->name = text.simplified();
    });
    screen->addWidget(name);

    const auto accept = [this, then] {
        keepScore();
        then();
    };
    screen->addButton(tr("OK"), accept);
    connect(screen, &Screen::escaped, this, accept);
    present(screen);
}

void PlayerWindow::keepScore()
{
    const std::optional<Score> score = std::exchange(m_unkeptScore, std::nullopt);
    if (!score)
        return;
    m_scores = withScore(m_scores, {score->name.isEmpty() ? tr("Player") : score->name, score->points});
    store(Records::Item::Scores);
}

void PlayerWindow::store(Records::Item item)
{
    const std::optional<Message> damage = m_records->damage(item);
    if (damage
        && ask(this, damage->toString(),
               {{tr("Leave It"), QMessageBox::AcceptRole}, {tr("Replace It"), QMessageBox::DestructiveRole}})
            != 1)
        return;
    const std::optional<WriteFailure> failure =
        item == Records::Item::Scores ? m_records->write(m_scores) : m_records->write(m_preferences);
    m_storageTrouble = failure ? tr("This lasts only until you quit. %1").arg(failure->message.toString()) : QString();
}

} // namespace tw
