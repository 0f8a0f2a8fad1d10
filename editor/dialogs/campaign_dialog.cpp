#include "editor/dialogs/campaign_dialog.h"

#include "editor/render/icons.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QListWidget>
#include <QToolBar>

namespace tw {

CampaignDialog::CampaignDialog(const SideFiles &sideFiles, const QString &folder, const QString &levelSuffix,
                               FileSystem files, QWidget *parent)
    : FormDialog(tr("Campaign"), parent), m_sideFiles(sideFiles), m_files(std::move(files)),
      m_path(sideFiles.pathIn(folder, SideFiles::Kind::Campaign)),
      m_original(QFileInfo::exists(m_path) ? readText(m_path) : Text()), m_list(new QListWidget(this))
{
    m_list->setAccessibleName(tr("Levels, in order"));
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->addItems(m_original ? sideFiles.levels(*m_original) : QStringList());
    auto *bar = new QToolBar(this);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    bar->addAction(toolIcon("add"), tr("Add…"), QKeySequence(Qt::Key_Insert), this,
                   [this, levelSuffix] { addLevels(levelSuffix); });
    bar->addAction(toolIcon("remove"), tr("Remove"), QKeySequence(QKeySequence::Delete), this,
                   [this] { delete m_list->currentItem(); });
    bar->addAction(toolIcon("up"), tr("Earlier"), QKeySequence(Qt::CTRL | Qt::Key_Up), this, [this] { moveLevel(-1); });
    bar->addAction(toolIcon("down"), tr("Later"), QKeySequence(Qt::CTRL | Qt::Key_Down), this,
                   [this] { moveLevel(1); });
    bar->setMinimumWidth(bar->sizeHint().width());
    form().addRow(m_list);
    form().addRow(bar);
    connect(m_list->model(), &QAbstractItemModel::rowsInserted, this, &CampaignDialog::check);
    connect(m_list->model(), &QAbstractItemModel::rowsRemoved, this, &CampaignDialog::check);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &CampaignDialog::check);
    check();
}

Result<Text> CampaignDialog::campaign() const
{
    if (!m_original)
        return m_original.failure().message;
    QStringList levels;
    for (int row = 0; row < m_list->count(); ++row)
        levels.append(m_list->item(row)->text());
    return m_sideFiles.withLevels(*m_original, levels);
}

void CampaignDialog::addLevels(const QString &suffix)
{
    const QDir folder = QFileInfo(m_path).dir();
    for (const QString &path : QFileDialog::getOpenFileNames(this, tr("Add Levels"), folder.path(), "*." + suffix))
        m_list->addItem(folder.relativeFilePath(path));
}

void CampaignDialog::moveLevel(int by)
{
    const int row = m_list->currentRow();
    if (row < 0 || row + by < 0 || row + by >= m_list->count())
        return;
    m_list->insertItem(row + by, m_list->takeItem(row));
    m_list->setCurrentRow(row + by);
}

void CampaignDialog::check()
{
    const Result<Text> text = campaign();
    refuse(text ? std::nullopt : std::optional(text.failure().toString()));
    if (text && m_list->count() == 0)
        return remark(tr("Add the levels in the order of play."));
    if (const QList<Diagnostic> problems = text ? m_sideFiles.check(m_path, *text, m_files) : QList<Diagnostic>();
        !problems.isEmpty())
        remark(problems.first().message.toString());
}

Result<FileChanges> CampaignDialog::changes() const
{
    const Result<Text> text = campaign();
    if (!text)
        return text.failure();
    const FileChange change{QFileInfo::exists(m_path) ? m_path : QString(), m_path, *m_original, *text};
    return change.creates() || change.rewrites() ? FileChanges{change} : FileChanges();
}

} // namespace tw
