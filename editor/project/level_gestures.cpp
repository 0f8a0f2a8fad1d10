#include "editor/project/level_gestures.h"

#include "core/text/encoding.h"
#include "editor/project/level_item.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/metrics.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QRubberBand>
#include <QScrollBar>

namespace tw {

namespace {

QString describe(const LevelDrop &drop)
{
    const QString target = printable(QFileInfo(drop.target).fileName());
    switch (drop.kind) {
    case LevelDrop::Kind::Before:
        return LevelGestures::tr("Put before %1").arg(target);
    case LevelDrop::Kind::After:
        return LevelGestures::tr("Put after %1").arg(target);
    case LevelDrop::Kind::Link:
        return LevelGestures::tr("Lead to %1").arg(target);
    case LevelDrop::Kind::IntoFolder:
        break;
    }
    return LevelGestures::tr("Move into %1").arg(target);
}

} // namespace

LevelGestures::LevelGestures(QAbstractItemView &view, Qt::Orientation flow)
    : QObject(&view), m_view(view), m_flow(flow), m_indicator(new QRubberBand(QRubberBand::Rectangle, view.viewport())),
      m_hint(floatingLabel(view.viewport()))
{
    view.setSelectionMode(QAbstractItemView::ExtendedSelection);
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&view, &QAbstractItemView::activated, this, [this](const QModelIndex &index) {
        if (const QString level = index.siblingAtColumn(0).data(LevelPathRole).toString();
            !level.isEmpty() && selectedLevels().size() < 2)
            emit openRequested(level);
    });
    connect(&view, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { emit menuRequested(levelAt(point), m_view.viewport()->mapToGlobal(point)); });
}

QStringList LevelGestures::selectedLevels() const
{
    QStringList levels;
    for (const QModelIndex &index : m_view.selectionModel()->selectedIndexes())
        levels.append(index.data(LevelPathRole).toString());
    levels.removeAll(QString());
    return levels;
}

QString LevelGestures::levelAt(QPoint point) const
{
    return m_view.indexAt(point).siblingAtColumn(0).data(LevelPathRole).toString();
}

bool LevelGestures::eventFilter(QObject *watched, QEvent *event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        return handleKey(*static_cast<QKeyEvent *>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return watched != &m_view && handleMouse(*static_cast<QMouseEvent *>(event));
    default:
        return false;
    }
}

bool LevelGestures::handleKey(QKeyEvent &key)
{
    const QString level = m_view.currentIndex().siblingAtColumn(0).data(LevelPathRole).toString();
    const bool cancels = key.key() == Qt::Key_Escape && m_isDragging;
    // Not QKeySequence::Delete, which on X11 includes Ctrl+D, the key of Duplicate.
    const bool deletes = key.key() == Qt::Key_Delete && !level.isEmpty();
    if (!cancels && !deletes)
        return false;
    key.accept();
    if (key.type() == QEvent::KeyPress && cancels)
        endDrag();
    else if (key.type() == QEvent::KeyPress && !key.isAutoRepeat())
        emit deleteRequested(level);
    return true;
}

bool LevelGestures::handleMouse(const QMouseEvent &mouse)
{
    const QPoint point = mouse.position().toPoint();
    if (mouse.type() == QEvent::MouseButtonPress) {
        endDrag();
        m_held = mouse.button() == Qt::LeftButton ? levelAt(point) : QString();
        m_pressedAt = point;
        return false;
    }
    if (mouse.type() == QEvent::MouseButtonRelease) {
        const bool wasDragging = m_isDragging;
        const std::optional<LevelDrop> drop = wasDragging ? dropAt(point) : std::nullopt;
        endDrag();
        if (drop)
            emit dropped(*drop);
        return wasDragging;
    }
    if (!mouse.buttons().testFlag(Qt::LeftButton))
        return false;
    m_isDragging |= !m_held.isEmpty() && (point - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    if (m_isDragging)
        showDrop(point);
    return true;
}

std::optional<LevelDrop> LevelGestures::dropAt(QPoint point) const
{
    using enum LevelDrop::Kind;
    const QModelIndex index = m_view.indexAt(point).siblingAtColumn(0);
    if (const QString folder = index.data(FolderPathRole).toString();
        !folder.isEmpty() && folder != QFileInfo(m_held).path())
        return LevelDrop{IntoFolder, m_held, folder};
    const QString level = levelAt(point);
    if (level.isEmpty() || level == m_held)
        return std::nullopt;
    const QRect item = m_view.visualRect(index);
    const qreal along = m_flow == Qt::Horizontal ? qreal(point.x() - item.left()) / item.width()
                                                 : qreal(point.y() - item.top()) / item.height();
    constexpr qreal edge = 0.3;
    if (along < edge)
        return LevelDrop{Before, m_held, level};
    return LevelDrop{along > 1 - edge ? After : Link, m_held, level};
}

QRect LevelGestures::indicatorOf(LevelDrop::Kind kind, QRect item) const
{
    constexpr int thickness = metrics::smallGap;
    const bool isAcross = m_flow == Qt::Horizontal;
    const QSize bar = isAcross ? QSize(thickness, item.height()) : QSize(item.width(), thickness);
    if (kind == LevelDrop::Kind::Before)
        return {item.topLeft(), bar};
    if (kind == LevelDrop::Kind::After)
        return {isAcross ? item.topRight() - QPoint(thickness, 0) : item.bottomLeft(), bar};
    return item;
}

void LevelGestures::showDrop(QPoint point)
{
    const QRect room = m_view.viewport()->rect();
    QScrollBar *bar = m_view.verticalScrollBar();
    bar->setValue(bar->value() + point.y() - std::clamp(point.y(), room.top(), std::max(room.bottom(), 0)));

    const std::optional<LevelDrop> drop = dropAt(point);
    m_view.viewport()->setCursor(Qt::ClosedHandCursor);
    m_indicator->setVisible(drop.has_value());
    m_hint->setVisible(drop.has_value());
    if (!drop)
        return;
    m_indicator->setGeometry(indicatorOf(drop->kind, m_view.visualRect(m_view.indexAt(point).siblingAtColumn(0))));
    m_hint->setText(describe(*drop));
    m_hint->adjustSize();
    m_hint->raise();
    m_hint->move(std::max(std::min(point.x() + metrics::smallIcon, room.right() - m_hint->width()), 0),
                 std::min(point.y() + metrics::largeGap, room.bottom() - m_hint->height()));
}

void LevelGestures::endDrag()
{
    m_held.clear();
    m_isDragging = false;
    m_indicator->hide();
    m_hint->hide();
    m_view.viewport()->unsetCursor();
}

} // namespace tw
