#include "editor/play/test_play.h"

#include "editor/render/icons.h"
#include "editor/widgets/keyboard_layout.h"
#include "editor/widgets/labels.h"

#include <QAction>
#include <QKeyEvent>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace tw {
namespace {

constexpr auto mutedKey = "play/muted";
constexpr Qt::Key rewindKey = Qt::Key_Backspace;

} // namespace

TestPlay::TestPlay(const Simulation &simulation, QWidget *parent)
    : QWidget(parent),
      m_view(new PlayView({tr("Move to go on. Esc returns to the editor, and F6 then resumes from here."),
                           tr("R plays again, Backspace rewinds, and Esc returns to the editor.")},
                          this)),
      m_bar(new QToolBar(this))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_view, 1);
    m_bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFocusProxy(m_view);
    m_view->installEventFilter(this);
    m_view->look().showsInsights = true;

    connect(addTool("restart", tr("Restart"), Qt::Key_R), &QAction::triggered, m_view, &PlayView::restart);
    QAction *pause = addTool("pause", tr("Pause"), Qt::Key_P);
    pause->setCheckable(true);
    connect(pause, &QAction::triggered, m_view, &PlayView::setPaused);
    connect(m_view, &PlayView::pausedChanged, pause, &QAction::setChecked);
    connect(addTool("step", tr("Step"), Qt::Key_N), &QAction::triggered, m_view, &PlayView::stepOnce);

    const auto *rewind =
        qobject_cast<QToolButton *>(m_bar->widgetForAction(addTool("rewind", tr("Rewind"), rewindKey)));
    connect(rewind, &QToolButton::pressed, m_view, [this] { m_view->setRewinding(true); });
    connect(rewind, &QToolButton::released, m_view, [this] { m_view->setRewinding(false); });

    QAction *slow = addTool("slow", tr("Slow"), Qt::Key_T);
    slow->setCheckable(true);
    connect(slow, &QAction::toggled, m_view, &PlayView::setSlow);
    const auto addOverlay = [this](const QString &icon, const QString &text, Qt::Key key,
                                   bool GameRenderer::Look::*shows) {
        QAction *action = addTool(icon, text, key);
        action->setCheckable(true);
        action->setChecked(m_view->look().*shows);
        connect(action, &QAction::toggled, m_view, [this, shows](bool isOn) {
            m_view->look().*shows = isOn;
            m_view->update();
        });
    };
    addOverlay("hitbox", tr("Hitboxes"), Qt::Key_H, &GameRenderer::Look::showsHitboxes);
    addOverlay("target", simulation.insightsName.toString(), Qt::Key_G, &GameRenderer::Look::showsInsights);
    m_keys[Qt::Key_G]->setVisible(!simulation.insightsName.isEmpty());
    addSoundToggle();

    // These leave room for all of the tools in a small window. Their tooltips name them.
    for (const Qt::Key key : {Qt::Key_T, Qt::Key_H, Qt::Key_G, Qt::Key_M})
        qobject_cast<QToolButton *>(m_bar->widgetForAction(m_keys[key]))->setToolButtonStyle(Qt::ToolButtonIconOnly);

    // Stop is where Play was.
    auto *space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_bar->addWidget(space);
    QAction *stop = addTool("stop", tr("Stop"), Qt::Key_Escape);
    setAccented(*qobject_cast<QToolButton *>(m_bar->widgetForAction(stop)));
    connect(stop, &QAction::triggered, this, &TestPlay::stopRequested);
}

QAction *TestPlay::addTool(const QString &icon, const QString &text, Qt::Key key)
{
    QAction *action = m_bar->addAction(
        toolIcon(icon), QString("%1 (%2)").arg(text, QKeySequence(key).toString(QKeySequence::NativeText)));
    m_keys.insert(key, action);
    return action;
}

void TestPlay::addSoundToggle()
{
    QAction *mute = addTool("sound-off", tr("Mute"), Qt::Key_M);
    mute->setCheckable(true);
    connect(mute, &QAction::toggled, m_view, [this](bool isMuted) { m_view->setAudible(!isMuted); });
    mute->setChecked(QSettings().value(mutedKey).toBool());
    connect(mute, &QAction::triggered, this, [](bool isMuted) { QSettings().setValue(mutedKey, isMuted); });
}

void TestPlay::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == rewindKey)
        m_view->setRewinding(true);
    else if (event->modifiers().testFlag(Qt::ControlModifier))
        event->ignore();
}

void TestPlay::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == rewindKey && !event->isAutoRepeat())
        m_view->setRewinding(false);
}

bool TestPlay::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    const bool isPlain = !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)
        && (key->key() < Qt::Key_F1 || key->key() > Qt::Key_F35);
    // Plain keys belong to the game here, not to the editor's tools.
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(isPlain);
        return isPlain;
    }
    QAction *tool = isPlain && key->key() != rewindKey ? m_keys.value(portableKey(*key)) : nullptr;
    if (tool && (!key->isAutoRepeat() || portableKey(*key) == Qt::Key_N))
        tool->trigger();
    return tool != nullptr;
}

} // namespace tw
