#include "editor/settings/measure_dialog.h"

#include "editor/render/icons.h"
#include "editor/render/pictures.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/metrics.h"

#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QTreeWidget>

namespace tw {

using namespace std::chrono_literals;

MeasureDialog::MeasureDialog(const probe::Measurement::Request &request, QWidget *parent)
    : FormDialog(tr("Measure My Game"), parent), m_context(request.context),
      m_headline(paragraphLabel(tr("Your game is playing some small test levels, unseen, in a copy of its folder."))),
      m_progress(new QProgressBar(this)), m_job(0ms)
{
    nameButtons(tr("Use These Settings"), tr("Cancel"));
    m_progress->setRange(0, 0);
    m_progress->setAccessibleName(tr("Measuring"));
    form().addRow(m_headline);
    form().addRow(m_progress);
    refuse(tr("Starting your game…"));
    setMinimumWidth(560);

    connect(this, &QDialog::finished, &m_job, &BackgroundJob::cancel);
    m_job.request([this, request](QPromise<BackgroundJob::Delivery> &promise) {
        probe::Measurement::Request own = request;
        own.isCancelled = [&] { return promise.isCanceled(); };
        own.progress = [&](const Message &doing) {
            promise.addResult([this, doing] { refuse(tr("Measuring: %1").arg(printable(doing.toString()))); });
        };
        promise.addResult(std::bind_front(&MeasureDialog::showFindings, this, probe::Measurement::take(own)));
    });
}

void MeasureDialog::showFindings(const probe::Measurement &measurement)
{
    m_measurement = measurement;
    if (!measurement.hasFindings())
        return reject();

    form().removeRow(std::exchange(m_progress, nullptr));
    const FileChange &change = measurement.change;
    const bool differs = change.creates() || change.rewrites();
    if (measurement.failure)
        m_headline->setText(
            tr("Your game was measured only in part. %1").arg(printable(measurement.failure->toString())));
    else if (differs)
        m_headline->setText(tr("This is how your game really behaves. Nothing has been changed yet."));
    else
        m_headline->setText(tr("The project's settings agree with your game already."));
    if (!measurement.settings.isEmpty())
        form().addRow(changeTable());
    if (!measurement.missed.isEmpty()) {
        form().addRow(headingLabel(tr("Not measured, and left as it was")));
        form().addRow(missedList());
    }

    refuse(std::nullopt);
    if (differs)
        remark(tr("This is written to %1.").arg(printable(QDir::toNativeSeparators(change.to))));
    else
        nameButtons(tr("OK"), tr("Cancel"));
    fitContents();
    focusOk();
}

QWidget *MeasureDialog::changeTable() const
{
    constexpr int iconSize = 24;
    LoadContext context = m_context;
    context.overrides.projectFile = m_measurement.change.to;
    context.overrides.arcadeFolder = m_measurement.arcadeFolder;
    context.files.overlay(m_measurement.change.to, m_measurement.change.after);
    const TileTable tiles = mapOf(m_measurement.type, {}, {}, context).tiles();

    auto *table = new QTreeWidget;
    table->setAccessibleName(tr("What would change"));
    table->setHeaderLabels({tr("Setting"), tr("Was"), tr("In your game")});
    table->setRootIsDecorated(false);
    table->setAlternatingRowColors(true);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setIconSize({iconSize, iconSize});
    table->setWordWrap(true);
    table->setMinimumSize(820, m_measurement.missed.isEmpty() ? 420 : 320);
    table->header()->setMinimumSectionSize(160);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    for (const probe::SettingChange &change : m_measurement.settings) {
        const QString after = printable(change.after.toString());
        auto *row = new QTreeWidgetItem(
            table, {printable(change.subject.toString()), printable(change.before.toString()), after});
        row->setSizeHint(1, {fontMetrics().horizontalAdvance(row->text(1) + "MM"), iconSize + metrics::smallGap});
        row->setToolTip(2, asRichText(after));
        if (change.tile)
            row->setIcon(0, tileIcon(*change.tile, tiles, qRound(iconSize * devicePixelRatioF()), isDark(palette())));
    }
    return table;
}

QWidget *MeasureDialog::missedList() const
{
    constexpr int shownLines = 5;
    auto *list = new QPlainTextEdit;
    list->setAccessibleName(tr("Not measured, and left as it was"));
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    list->setFixedHeight(shownLines * fontMetrics().lineSpacing());
    for (const Message &missed : m_measurement.missed)
        list->appendPlainText(printable(missed.toString()));
    list->moveCursor(QTextCursor::Start);
    return list;
}

} // namespace tw
