#include "editor/project/overview.h"

#include "editor/documents/trial_results.h"
#include "editor/project/level_item.h"
#include "editor/project/thumbnails.h"
#include "editor/render/icons.h"
#include "editor/widgets/metrics.h"

#include <QDir>
#include <QPainter>
#include <QScrollBar>

namespace tw {

namespace {

using Ending = LevelChain::Ending;

/// Between two cards, for the arrow.
constexpr int linkWidth = 32;

/// Paints it at the left of `line`, and takes that much off.
void paintBadge(QPainter &painter, QRect &line, const Badge &badge)
{
    constexpr int side = metrics::smallIcon;
    badge.icon.paint(&painter, {line.left(), line.center().y() - side / 2 + 1, side, side});
    line.setLeft(line.left() + side + metrics::smallGap);
    const QString text = painter.fontMetrics().elidedText(badge.text, Qt::ElideRight, line.width());
    painter.drawText(line, Qt::AlignVCenter, text);
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(text));
}

/// On a plate of its own, so that it can lie over a picture.
void paintPlate(QPainter &painter, const QPalette &palette, const QRect &picture, const Badge &badge)
{
    const QFontMetrics font = painter.fontMetrics();
    const int width = font.horizontalAdvance(badge.text) + metrics::smallIcon + 4 * metrics::smallGap;
    const QRect plate = QRect(picture.topLeft() + QPoint(metrics::smallGap, metrics::smallGap),
                              QSize(width, font.height() + metrics::smallGap))
        & picture;
    painter.setPen(palette.color(QPalette::Mid));
    painter.setBrush(palette.base());
    painter.drawRoundedRect(plate, metrics::smallGap, metrics::smallGap);
    painter.setPen(palette.color(QPalette::Text));
    QRect line = plate.adjusted(metrics::smallGap, 0, 0, 0);
    paintBadge(painter, line, badge);
}

} // namespace

Overview::Overview(const Project &project, const TrialResults &trials, QWidget *parent)
    : CardView(parent), m_project(project), m_trials(trials), m_gestures(new LevelGestures(*this, Qt::Horizontal)),
      m_thumbnails(new Thumbnails([&project] { return project.context(); }, this))
{
    setAccessibleName(tr("Overview of the levels"));
    setSpacing(metrics::smallGap / 2);
    connect(&project, &Project::levelsChanged, this, &Overview::refresh);
    connect(&trials, &TrialResults::changed, this, &Overview::refresh);
    connect(m_thumbnails, &Thumbnails::updated, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QAbstractItemView::clicked, this, &Overview::toggleFold);
    connect(this, &QAbstractItemView::activated, this, &Overview::toggleFold);
}

Overview::Row Overview::headingOf(const LevelChain &chain)
{
    const int count = sizeOf(chain.levels);
    const QString next = printable(chain.levels.last().nextLevel.value_or(NextLevel()).name);
    const auto heading = [&](const Message &text, const QIcon &icon = {}) {
        return Row{text.arg(next).toString(), icon};
    };
    switch (chain.ending) {
    case Ending::BrokenLink:
        return heading(Message::tr("%n level(s), then a broken link: there is no “%1”", nullptr, count),
                       iconOf(Severity::Error));
    case Ending::Loop:
        return heading(Message::tr("%n level(s), then a loop back to “%1”", nullptr, count), iconOf(Severity::Warning));
    case Ending::Elsewhere:
        return heading(Message::tr("%n level(s), then on to “%1”", nullptr, count));
    case Ending::Finish:
        break;
    }
    return heading(chain.isUnlinked() ? Message::tr("Not linked to any other level")
                                      : Message::tr("%n level(s) in a row", nullptr, count));
}

QList<Overview::Row> Overview::rows() const
{
    QList<Row> rows;
    QList<Row> setAside;
    bool hasUnlinked = false;
    for (const LevelChain &chain : chainsOf(m_project.levels())) {
        QList<Row> &section = chain.levels.first().isSetAside ? setAside : rows;
        if (&section == &rows && !(chain.isUnlinked() && std::exchange(hasUnlinked, true)))
            rows.append(headingOf(chain));
        for (const LevelSummary &level : chain.levels) {
            const Result<Trial> *trial = m_trials.find(level.path);
            section.append({.level = level, .trial = trial ? badgeOf(*trial).text : QString()});
        }
        section.last().ending = chain.ending;
    }
    if (setAside.isEmpty())
        return rows;
    const QString heading = tr("Tests and excluded maps (%1)").arg(setAside.size());
    if (rows.isEmpty())
        return QList<Row>{{.heading = heading}} + setAside;
    rows.append(
        {.heading = heading, .icon = toolIcon(m_showsSetAside ? "chevron-down" : "chevron-right"), .isFold = true});
    return m_showsSetAside ? rows + setAside : rows;
}

void Overview::refresh()
{
    if (!isVisible())
        return;
    const QList<Row> before = std::exchange(m_rows, rows());
    const bool hasSameShape = std::ranges::equal(before, std::as_const(m_rows), [](const Row &a, const Row &b) {
        return a.heading == b.heading && a.level.path == b.level.path;
    });
    QHash<QString, int> namesakes;
    for (const Row &row : std::as_const(m_rows))
        ++namesakes[QFileInfo(row.level.path).fileName()];
    const auto describe = [&](QStandardItem &card, const LevelSummary &level) {
        describeLevel(card, level, m_trials.find(level.path));
        if (const QFileInfo file(level.path); namesakes.value(file.fileName()) > 1)
            card.setText(printable(file.dir().dirName()) + QDir::separator() + card.text());
        if (!level.name.isEmpty())
            card.setText(printable(level.name) + "  ·  " + card.text());
    };
    if (hasSameShape) {
        // The items only feed tooltips and screen readers, and the view would lay itself out again for each.
        const QSignalBlocker blocker(items());
        for (int index = 0; index < sizeOf(m_rows); ++index) {
            if (m_rows[index].level != before[index].level || m_rows[index].trial != before[index].trial)
                describe(*items().item(index), m_rows[index].level);
        }
        return viewport()->update();
    }

    const QString selected = m_selected;
    const int scrolled = verticalScrollBar()->value();
    items().clear();
    for (const Row &row : std::as_const(m_rows)) {
        if (row.heading.isEmpty()) {
            auto *card = new QStandardItem;
            describe(*card, row.level);
            items().appendRow(card);
        } else {
            QStandardItem *heading = addHeading(row.heading);
            heading->setIcon(row.icon);
            heading->setEnabled(row.isFold);
        }
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    if (m_project.level(selected) || !m_project.isListed())
        return select(selected);

    // The level has gone, so the keys go on from the one that has taken its place.
    const auto isSelected = [&](const Row &row) { return row.heading.isEmpty() && row.level.path == selected; };
    const qsizetype place = std::ranges::find_if(before, isSelected) - before.begin();
    QString heir = m_project.levels().value(0).path;
    for (qsizetype index = 0; place < before.size() && index <= place && index < m_rows.size(); ++index) {
        if (m_rows[index].heading.isEmpty())
            heir = m_rows[index].level.path;
    }
    select(heir);
}

void Overview::select(const QString &level)
{
    if (level == m_selected && currentIndex().data(LevelPathRole).toString() == level)
        return;
    if (level.isEmpty() && !m_project.levels().isEmpty()) {
        select(m_project.levels().first().path);
        emit levelSelected(m_selected);
        return;
    }
    m_selected = level;
    const QModelIndexList found = items().match(items().index(0, 0), LevelPathRole, level, 1, Qt::MatchExactly);
    if (!found.isEmpty() && !level.isEmpty())
        selectionModel()->setCurrentIndex(found.first(), QItemSelectionModel::ClearAndSelect);
}

void Overview::toggleFold(const QModelIndex &index)
{
    if (!m_rows.value(index.row()).isFold)
        return;
    m_showsSetAside = !m_showsSetAside;
    QMetaObject::invokeMethod(
        this,
        [this, row = index.row()] {
            refresh();
            setCurrentIndex(items().index(row, 0));
        },
        Qt::QueuedConnection);
}

void Overview::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    CardView::currentChanged(current, previous);
    m_selected = current.data(LevelPathRole).toString();
    emit levelSelected(m_selected);
}

void Overview::showEvent(QShowEvent *event)
{
    CardView::showEvent(event);
    refresh();
}

QSize Overview::cardMargins() const
{
    return {2 * metrics::gap + linkWidth, 3 * metrics::gap + 2 * (fontMetrics().height() + metrics::smallGap)};
}

/// As large as lets all the levels show at once, with two in a row at least.
QSize Overview::pictureSize() const
{
    const int room = viewport()->width() - 2 * spacing() - 1;
    for (int columns = 2;; ++columns) {
        const int width = room / columns - 2 * spacing() - cardMargins().width();
        if (width <= Thumbnails::leastSize.width())
            return Thumbnails::leastSize;
        const QSize picture(width, width / 2);
        int height = 0;
        for (int column = 0; const Row &row : m_rows) {
            if (!row.heading.isEmpty())
                height += fontMetrics().height() + metrics::gap + 2 * spacing();
            else if (column % columns == 0)
                height += picture.height() + cardMargins().height() + 2 * spacing();
            column = row.heading.isEmpty() ? column + 1 : 0;
            if (height > viewport()->height())
                break;
        }
        if (height <= viewport()->height())
            return picture;
    }
}

void Overview::resizeEvent(QResizeEvent *event)
{
    CardView::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

QSize Overview::cardSize(const QModelIndex &) const
{
    return pictureSize() + cardMargins();
}

void Overview::paintCard(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Row &row = m_rows[index.row()];
    const LevelSummary &level = row.level;
    const QRect card = option.rect.adjusted(0, 0, -linkWidth, -metrics::smallGap);
    const QPoint corner = card.topLeft() + QPoint(metrics::gap, metrics::gap);
    const QRect picture(corner, option.rect.size() - cardMargins());
    paintGround(painter, option, card, option.palette.base());
    m_thumbnails->paint(painter, picture, level.path, level.revision, isDark(option.palette));
    if (const Result<Trial> *trial = m_trials.find(level.path))
        paintPlate(painter, option.palette, picture, badgeOf(*trial));

    const int lineHeight = fontMetrics().height() + metrics::smallGap;
    QRect name(corner + QPoint(0, picture.height() + metrics::smallGap), QSize(picture.width(), lineHeight));
    QRect status = name.translated(0, lineHeight);
    painter.setPen(option.palette.color(QPalette::PlaceholderText));
    paintBadge(painter, status, badgeOf(level.winnability));
    if (const int problems = level.errors + level.warnings; problems > 0) {
        const Badge badge{problemsBadge(level.errors, level.warnings).icon, QString::number(problems)};
        QRect right = name;
        right.setLeft(name.right() - fontMetrics().horizontalAdvance(badge.text) - metrics::smallIcon
                      - metrics::smallGap);
        name.setRight(right.left() - metrics::smallGap);
        paintBadge(painter, right, badge);
    }
    painter.setPen(option.palette.color(QPalette::Text));
    painter.drawText(name, Qt::AlignVCenter,
                     fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, name.width()));
    paintLink(
        painter, option, row,
        {card.right() + metrics::gap, corner.y(), linkWidth - metrics::gap - metrics::smallGap, picture.height()});
}

void Overview::paintLink(QPainter &painter, const QStyleOptionViewItem &option, const Row &row, QRect gap)
{
    if (row.ending == Ending::BrokenLink || row.ending == Ending::Loop) {
        const QIcon icon = row.ending == Ending::Loop ? toolIcon("restart") : iconOf(Severity::Error);
        return icon.paint(&painter,
                          QStyle::alignedRect(option.direction, Qt::AlignCenter, {gap.width(), gap.width()}, gap));
    }
    if (row.ending == Ending::Finish)
        return;
    constexpr int barb = 6;
    const QPoint tip(gap.right(), gap.center().y());
    painter.setPen(QPen(option.palette.placeholderText(), 2, row.ending ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    painter.drawLine(QPoint(gap.left(), tip.y()), tip);
    painter.drawPolyline(QPolygon({tip - QPoint(barb, barb), tip, tip - QPoint(barb, -barb)}));
}

} // namespace tw
