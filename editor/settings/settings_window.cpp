#include "editor/settings/settings_window.h"

#include "core/catalog.h"
#include "editor/render/icons.h"
#include "editor/settings/game_page.h"
#include "editor/settings/physics_page.h"
#include "editor/settings/project_page.h"
#include "editor/settings/tiles_page.h"
#include "editor/widgets/history_action.h"
#include "editor/widgets/shortcut_filters.h"
#include "editor/widgets/wheel_filter.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>

namespace tw {

namespace {

QToolButton *historyButton(SettingsDocument &document, History::Direction direction)
{
    auto *button = new QToolButton;
    auto *action = new HistoryAction(direction, button);
    const auto update = [action, &document, direction] { action->setStep(document.nextName(direction)); };
    QObject::connect(action, &QAction::triggered, &document, [&document, direction] { document.take(direction); });
    QObject::connect(&document, &SettingsDocument::historyChanged, action, update);
    update();
    button->setDefaultAction(action);
    return button;
}

} // namespace

SettingsWindow::SettingsWindow(MapType type, const QString &path, DocumentManager &documents, QWidget *parent)
    : QDialog(parent), m_document(*new SettingsDocument(type, path, documents)), m_tabs(new QTabWidget(this)),
      m_tiles(new TilesPage(m_document)), m_statusIcon(new QLabel(this)), m_status(new QLabel(this))
{
    SettingsDocument &document = m_document;
    setWindowTitle(tr("Game Settings"));
    new FieldUndoFilter(this);
    new FieldWheelFilter(this);
    auto *project = new ProjectPage(document);
    m_tabs->addTab(m_tiles, tr("&Tiles"));
    if (!document.schema().groups.isEmpty())
        m_tabs->addTab(new PhysicsPage(document), tr("Ph&ysics and Rules"));
    m_tabs->addTab(new GamePage(document), tr("Title and &Look"));
    m_tabs->addTab(project, tr("Pro&ject"));
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    auto *close = new QPushButton(tr("Close"), this);
    // Enter confirms a field, and must not close the window too.
    close->setAutoDefault(false);

    auto *footer = new QHBoxLayout;
    footer->addWidget(historyButton(document, History::Direction::Undo));
    footer->addWidget(historyButton(document, History::Direction::Redo));
    footer->addWidget(m_statusIcon);
    footer->addWidget(m_status, 1);
    footer->addWidget(close);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(footer);
    resize(960, 540);

    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(project, &ProjectPage::arcadeSearchRequested, this, &SettingsWindow::arcadeSearchRequested);
    connect(&document, &SettingsDocument::changed, this, &SettingsWindow::showState);
    connect(&document, &SettingsDocument::failed, this,
            [this](const QString &message) { showStatus(tr("Nothing was changed. %1").arg(message), true); });
    showState();
    // The last child is deleted last, after the forms that refer to it.
    document.setParent(this);
}

void SettingsWindow::editTile(std::optional<Tile> tile)
{
    m_tabs->setCurrentWidget(m_tiles);
    m_tiles->edit(tile);
}

void SettingsWindow::showState()
{
    const QList<Diagnostic> mistakes = projectMistakes(m_document.sample());
    if (mistakes.isEmpty())
        return showStatus(tr("Changes are saved at once to %1.").arg(QDir::toNativeSeparators(m_document.path())),
                          false);
    showStatus(
        Message::tr("Line %1: %2").arg(mistakes.first().place.text.line + 1).arg(mistakes.first().message).toString(),
        true);
}

void SettingsWindow::showStatus(const QString &text, bool isProblem)
{
    m_statusIcon->setPixmap(iconOf(Severity::Warning).pixmap(18));
    m_statusIcon->setVisible(isProblem);
    m_status->setForegroundRole(isProblem ? QPalette::WindowText : QPalette::PlaceholderText);
    m_status->setText(printable(text));
}

} // namespace tw
