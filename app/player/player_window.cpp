#include "app/player/player_window.h"

#include "app/player/backdrop.h"
#include "app/player/intro.h"
#include "app/player/options_form.h"
#include "app/player/screen.h"
#include "editor/play/play_view.h"
#include "editor/play/sound.h"
#include "editor/render/icons.h"
#include "editor/widgets/keyboard_layout.h"

#include <QCloseEvent>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QShortcut>

namespace tw {
namespace {

constexpr auto arcadeStyle = R"(
    QWidget { font-size: 17px; }
    QWidget#panel { background: rgba(12, 16, 32, 205); border-radius: 16px; }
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

/// From the first level's folder, so that the game may be moved.
QString journeyNameOf(const QString &level, const Playlist &playlist)
{
    return QFileInfo(playlist.levels().first()).dir().relativeFilePath(level);
}

QString creditFor(const Playlist &playlist)
{
    return playlist.author().isEmpty() ? QString() : PlayerWindow::tr("by %1").arg(printable(playlist.author()));
}

} // namespace

PlayerWindow::PlayerWindow(Playlist playlist, Host host)
    : m_playlist(std::move(playlist)), m_host(host),
      m_records(Records::of(m_playlist.game(), m_playlist.firstLevel().path)), m_journey(m_records->journey()),
      m_preferences(m_records->preferences()), m_scores(m_records->scores()),
      m_backdrop(Backdrop::of(m_playlist.firstLevel(), this))
{
    setWindowTitle(printable(m_playlist.title()).replace("[*]", "[*][*]"));
    setStyleSheet(arcadeStyle);
    resize(1024, 700);
    for (const Records::Item item : {Records::Item::Preferences, Records::Item::Scores}) {
        if (const std::optional<Message> damage = m_records->damage(item))
            m_storageTrouble = damage->toString();
    }
    if (host == Host::Desktop)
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

void PlayerWindow::closeEvent(QCloseEvent *event)
{
    // The window stays for the question about a damaged file.
    event->setAccepted(!m_unkeptScore || !m_records->damage(Records::Item::Scores));
    keepScore([this, isPutOff = !event->isAccepted()] {
        if (isPutOff)
            close();
    });
}

void PlayerWindow::present(QWidget *page)
{
    m_backdrop->setVisible(!qobject_cast<PlayView *>(page));
    m_backdrop->setArrangement(qobject_cast<Intro *>(page) ? Backdrop::Arrangement::Intro
                                                           : Backdrop::Arrangement::Menu);
    while (QWidget *old = currentWidget()) {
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
    auto *intro = new Intro(printable(m_playlist.title()), creditFor(m_playlist));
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
    screen->addText(creditFor(m_playlist));
    const int last = levelNamed(m_journey.last).value_or(0);
    if (last > 0)
        screen->addButton(tr("Continue: %1").arg(asLabel(m_playlist.nameOf(last))),
                          [this, last] { play(last, m_journey.tally); });
    screen->addButton(last > 0 ? tr("Play from the Start") : tr("Play"), [this] { play(0); });
    if (std::ranges::any_of(m_journey.reached, [this](const QString &name) { return levelNamed(name) > 0; }))
        screen->addButton(tr("Choose a Level"), [this] { showLevels(); });
    if (m_playlist.hasCodes())
        screen->addButton(tr("Enter a Code"), [this] { showCodeEntry(); });
    screen->addButton(tr("Options"), [this] { showOptions(); });
    screen->addButton(tr("Best Scores"), [this] { showScores(tr("Best Scores"), {}); });
    screen->addButton(tr("Help"), [this] { showHelp(); });
    if (m_host == Host::Desktop)
        screen->addButton(tr("Quit"), [this] { close(); });
    screen->addText(m_lastCode);
    screen->addText(m_storageTrouble);
    present(screen);
}

std::optional<int> PlayerWindow::levelNamed(const QString &name) const
{
    const QStringList &levels = m_playlist.levels();
    const auto found =
        std::ranges::find(levels, name, [this](const QString &level) { return journeyNameOf(level, m_playlist); });
    return found == levels.end() ? std::nullopt : std::optional(int(found - levels.begin()));
}

void PlayerWindow::showLevels()
{
    Screen *screen = screenTitled(tr("Choose a Level"));
    for (int level = 0; level < sizeOf(m_playlist.levels()); ++level) {
        if (level == 0 || m_journey.reached.contains(journeyNameOf(m_playlist.levels()[level], m_playlist)))
            screen->addButton(QString("%1. %2").arg(level + 1).arg(asLabel(m_playlist.nameOf(level))),
                              [this, level] { play(level); });
    }
    screen->addButton(tr("Back"), [this] { showMenu(); });
    present(screen);
}

void PlayerWindow::showCodeEntry()
{
    Screen *screen = screenTitled(tr("Enter a Code"));
    auto *code = new QLineEdit;
    code->setAccessibleName(tr("Level code"));
    code->setAlignment(Qt::AlignCenter);
    screen->addWidget(code);
    QLabel *remark = screen->addLabel();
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
    QLabel *remark = screen->addLabel();
    screen->addButton(tr("OK"), [this, form, remark] {
        const auto &conflictOf = m_playlist.game().simulation.optionConflict;
        if (const std::optional<Message> conflict = conflictOf ? conflictOf(form->preferences().options) : std::nullopt)
            return remark->setText(conflict->toString());
        m_preferences = form->preferences();
        store(Records::Item::Preferences, [this] { showMenu(); });
    });
    screen->addButton(tr("Cancel"), [this] { showMenu(); });
    present(screen);
}

void PlayerWindow::showHelp()
{
    Screen *screen = screenTitled(tr("Help"));
    screen->addText(m_playlist.game().simulation.help.toString() + '\n'
                    + tr("P or Esc: pause\nEnter: menu\nF11: full screen"));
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

void PlayerWindow::play(int level, std::optional<Tally> carried)
{
    const Result<Run> run = m_playlist.start(level,
                                             {.seed = QRandomGenerator::global()->generate(),
                                              .options = m_preferences.options,
                                              .carried = carried,
                                              .isLive = true});
    if (!run) {
        Screen *screen = screenTitled(tr("This level cannot be played"));
        screen->addText(printable(run.failure().toString()));
        screen->addButton(tr("Back"), [this] { showMenu(); });
        return present(screen);
    }
    auto *view = new PlayView({tr("Move to go on, or press Enter for the menu."), {}});
    view->setAudible(m_preferences.hasSound);
    view->look().bestScores = m_playlist.game().sideFiles ? m_scores : Scores();
    view->setAudience(PlayView::Audience::Player);
    connect(view, &PlayView::ended, this, [this, view] { finish(view->timeline()->run()); });
    connect(view, &PlayView::menuRequested, this, [this, view] { askToLeave(*view); });
    connect(view, &PlayView::levelChanged, this, [this, view] { noteArrival(view->timeline()->run()); });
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
    noteArrival(*run);
}

void PlayerWindow::askToLeave(PlayView &view)
{
    if (view.timeline()->run().isOver())
        return finish(view.timeline()->run());
    auto *screen = new Screen(tr("Leave the game?"));
    const auto goOn = [this, screen, &view] {
        m_backdrop->hide();
        removeWidget(screen);
        screen->deleteLater();
        view.setFocus();
        view.setPaused(false);
    };
    screen->addButton(tr("Keep Playing"), goOn);
    screen->addButton(tr("Leave"), [this, &view] { finish(view.timeline()->run()); });
    connect(screen, &Screen::escaped, this, goOn);
    m_backdrop->show();
    setCurrentIndex(addWidget(screen));
    screen->setFocus();
}

void PlayerWindow::noteArrival(const Run &run)
{
    if (m_playlist.hasCodes() || m_playlist.levels().size() == 1)
        return;
    m_journey.last = journeyNameOf(run.map().path, m_playlist);
    m_journey.tally = run.session().tally();
    if (!m_journey.reached.contains(m_journey.last))
        m_journey.reached.append(m_journey.last);
    m_records->keep(m_journey);
}

void PlayerWindow::finish(const Run &run)
{
    const int points = run.session().tally().score;
    const bool isOver = run.isOver();
    const QString title = run.session().outcome() == Outcome::Won ? tr("You won!") : tr("Game over");
    const QString remark =
        (tr("Score: %1").arg(points) + '\n' + run.trouble().then(Message::verbatim(m_lastCode)).toString()).trimmed();
    const auto showEnd = [=, this] { isOver ? showScores(title, remark) : showMenu(); };

    if (isOver && run.session().outcome() == Outcome::Won && !std::exchange(m_journey.last, {}).isEmpty())
        m_records->keep(m_journey);

    // Another window may have added a score since they were read.
    if (m_storageTrouble.isEmpty() && !m_records->damage(Records::Item::Scores))
        m_scores = m_records->scores();
    const Score score{m_preferences.playerName, points};
    if (points == 0 || withScore(m_scores, score) == m_scores)
        return showEnd();
    m_unkeptScore = score;
    askName(title, showEnd);
}

void PlayerWindow::askName(const QString &title, const std::function<void()> &then)
{
    auto *screen = new Screen(title);
    screen->addText(tr("A best score!") + ' ' + tr("%1 points. Who made it?").arg(m_unkeptScore->points));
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

    const auto accept = [this, then] { keepScore(then); };
    screen->addButton(tr("OK"), accept);
    connect(screen, &Screen::escaped, this, accept);
    present(screen);
}

void PlayerWindow::keepScore(const std::function<void()> &then)
{
    const std::optional<Score> score = std::exchange(m_unkeptScore, std::nullopt);
    if (!score)
        return;
    m_scores = withScore(m_scores, {score->name.isEmpty() ? tr("Player") : score->name, score->points});
    store(Records::Item::Scores, then);
}

void PlayerWindow::store(Records::Item item, const std::function<void()> &then)
{
    const auto write = [this, item, then] {
        const std::optional<WriteFailure> failure =
            item == Records::Item::Scores ? m_records->write(m_scores) : m_records->write(m_preferences);
        m_storageTrouble =
            failure ? tr("This lasts only until you quit. %1").arg(failure->message.toString()) : QString();
        then();
    };
    const std::optional<Message> damage = m_records->damage(item);
    if (!damage)
        return write();
    auto *screen = new Screen(tr("A file is damaged"));
    screen->addText(printable(damage->toString()));
    screen->addButton(tr("Leave It"), then);
    screen->addButton(tr("Replace It"), write);
    connect(screen, &Screen::escaped, this, then);
    present(screen);
}

} // namespace tw
