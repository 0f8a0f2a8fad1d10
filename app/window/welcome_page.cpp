#include "app/window/welcome_page.h"

#include "app/window/example_gallery.h"
#include "core/text/encoding.h"
#include "editor/commands/stored_state.h"
#include "editor/render/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/metrics.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace tw {

WelcomePage::WelcomePage(QWidget *parent)
    : QWidget(parent), m_recentHeading(headingLabel(tr("Recent"))), m_recent(new QListWidget)
{
    constexpr int columnWidth = 290;
    auto *start = new QWidget;
    start->setFixedWidth(columnWidth);
    start->setLayout(startColumn());

    auto *gallery = new ExampleGallery;
    auto *examples = new QVBoxLayout;
    examples->addSpacing(metrics::largeGap);
    examples->addWidget(headingLabel(tr("Or try an example")));
    examples->addWidget(gallery, 1);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * metrics::largeGap, metrics::largeGap, metrics::gap, metrics::gap);
    layout->setSpacing(metrics::largeGap);
    layout->addWidget(start);
    layout->addLayout(examples, 1);
    examples->setSpacing(metrics::gap);
    connect(gallery, &ExampleGallery::chosen, this, &WelcomePage::openRequested);
}

QLayout *WelcomePage::startColumn()
{
    auto *logo = new QLabel;
    logo->setPixmap(colourIcon("tilewright").pixmap(2 * metrics::largeGap));
    auto *title = new QHBoxLayout;
    title->addWidget(logo);
    title->addWidget(headingLabel("Tilewright", 2), 1);

    auto *column = new QVBoxLayout;
    column->setSpacing(metrics::gap);
    column->addLayout(title);
    column->addWidget(
        quietLabel(tr("Paint a level, see its mistakes, and play it. Your game loads the same text file.")));
    column->addSpacing(metrics::gap);
    const auto addButton = [&](const QString &icon, const QString &text, void (WelcomePage::*request)()) {
        auto *button = new QPushButton(toolIcon(icon), ' ' + text);
        button->setMinimumHeight(metrics::controlHeight * 3 / 2);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, request);
        column->addWidget(button);
        return button;
    };
    QPushButton *first = addButton("folder", tr("Open My Game's Folder…"), &WelcomePage::openFolderRequested);
    setAccented(*first);
    addButton("add", tr("New Game…"), &WelcomePage::newGameRequested);
    addButton("open", tr("Open One Map…"), &WelcomePage::openMapRequested);

    m_recent->setAccessibleName(tr("Recent projects and maps"));
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->viewport()->setBackgroundRole(QPalette::Window);
    const auto open = [this](const QListWidgetItem *item) { emit openRequested(item->data(Qt::UserRole).toString()); };
    connect(m_recent, &QListWidget::itemClicked, this, open);
    connect(m_recent, &QListWidget::itemActivated, this, open);
    column->addSpacing(metrics::largeGap);
    column->addWidget(m_recentHeading);
    column->addWidget(m_recent, 1);
    column->addStretch();
    return column;
}

void WelcomePage::showEvent(QShowEvent *)
{
    const QStringList projects = stored::recentProjects();
    m_recent->clear();
    for (const QString &path : projects + stored::recentFiles()) {
        const QFileInfo file(path);
        if (!file.exists()
            || std::ranges::any_of(projects, [&](const QString &folder) { return path.startsWith(folder + '/'); }))
            continue;
        auto *item =
            new QListWidgetItem(toolIcon(file.isDir() ? "folder" : "new"), printable(file.fileName()), m_recent);
        item->setData(Qt::UserRole, path);
        item->setToolTip(asRichText(QDir::toNativeSeparators(path)));
    }
    m_recent->setVisible(m_recent->count() > 0);
    m_recentHeading->setVisible(m_recent->count() > 0);
}

} // namespace tw
