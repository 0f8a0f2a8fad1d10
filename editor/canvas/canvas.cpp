#include "editor/canvas/canvas.h"

#include "core/game/checks/advice.h"
#include "editor/canvas/map_item.h"
#include "editor/render/icons.h"
#include "editor/render/picture_cache.h"
#include "editor/widgets/labels.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QToolTip>

namespace tw {
namespace {

constexpr qreal gripPixels = 9;
constexpr int edgeScrollPixels = 20;

CellRect extentOf(const Preview &preview)
{
    CellRect cells;
    for (const Span &span : preview.ghosts + preview.highlights)
        cells |= span.rect();
    for (const Mark &mark : preview.marks)
        cells |= QRectF(mark.from, mark.to).normalized().toAlignedRect();
    return preview.link ? cells | preview.link->bounds() : cells;
}

std::optional<Cell> stepFor(int key)
{
    const QHash<int, Cell> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    return steps.contains(key) ? std::optional(steps[key]) : std::nullopt;
}

} // namespace

Canvas::Canvas(EditorContext &context, QWidget *parent)
    : MapView(context, parent), m_context(context), m_item(new MapItem(context)), m_hint(floatingLabel(this)),
      m_reachLegend(floatingLabel(this))
{
    setAccessibleName(tr("Map canvas"));
    setAccessibleDescription(
        tr("Arrow keys move the cell cursor, Enter uses the tool, and Shift with the arrows drags."));
    scene()->addItem(m_item);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);

    m_edgeScrolling.setInterval(16);
    connect(&m_edgeScrolling, &QTimer::timeout, this, &Canvas::scrollAtEdge);
    const auto repaint = [this] { viewport()->update(); };
    connect(&context.document(), &Document::changed, this, &Canvas::showChange);
    connect(&context.toolbox(), &Toolbox::previewChanged, this, &Canvas::showPreview);
    connect(&context.analyzer(), &Analyzer::analysed, this, repaint);
    connect(&context.analyzer(), &Analyzer::solutionChanged, this, repaint);
    connect(&context.toolContext().selection(), &Selection::changed, this, repaint);
    connect(&context.toolContext(), &ToolContext::guidesChanged, this, repaint);
    connect(&context.toolContext(), &ToolContext::cursorMoved, this, repaint);
    connect(&context.analyzer(), &Analyzer::solutionChanged, this, &Canvas::showReachLegend);
    // Queued, because an edit that resizes the map moves the view from within the tool.
    connect(this, &MapView::viewChanged, this, &Canvas::followView, Qt::QueuedConnection);
    connect(this, &Canvas::pointedCellChanged, this, &Canvas::showEffects);
    connect(&context.toolContext(), &ToolContext::cursorMoved, this, &Canvas::showEffects);
    connect(&context.analyzer(), &Analyzer::analysed, this, &Canvas::showEffects);
    connect(&PictureCache::instance(), &PictureCache::loaded, this, repaint);
    connect(&context, &EditorContext::trailChanged, this, repaint);
    connect(&context, &EditorContext::proposalChanged, this, repaint);
    connect(&context, &EditorContext::revealRequested, this, &Canvas::reveal);
    connect(&context, &EditorContext::cellPointedOut, this, &Canvas::pointOut);
}

void Canvas::setLayers(Layers layers)
{
    m_item->extras().layers = layers;
    showReachLegend();
    viewport()->update();
}

Pointer Canvas::mousePointer(Qt::KeyboardModifiers modifiers) const
{
    // However far the mouse goes at the smallest zoom, a stroke stays of a sane length.
    const QPointF cells = toCells(m_mouse);
    const auto bounded = [](qreal value) { return std::clamp<qreal>(value, -limits::side, 2 * limits::side); };
    return {{bounded(cells.x()), bounded(cells.y())}, modifiers, gripPixels / cellSize()};
}

void Canvas::pointAt(const Pointer &pointer, Device device)
{
    if (std::exchange(m_device, device) != device) {
        m_item->extras().showsCursor = device == Device::Keyboard;
        viewport()->update();
    }
    m_context.toolbox().move(pointer);
    const std::optional<Cell> cell =
        m_context.map().grid().contains(pointer.cell()) ? std::optional(pointer.cell()) : std::nullopt;
    setPointed(cell);
    showJumpArcs(pointer.modifiers);
    updateMouseCursor();
}

void Canvas::setPointed(std::optional<Cell> cell)
{
    if (std::exchange(m_pointed, cell) == cell)
        return;
    const Overlay &overlay = m_context.analyzer().analysis().overlay;
    const std::optional<Cell> before = std::exchange(m_item->extras().pointed, cell);
    const auto changes = [&](const auto &guide) { return guide.isPointedAt(before) != guide.isPointedAt(cell); };
    if (std::ranges::any_of(overlay.marks, changes) || std::ranges::any_of(overlay.links, changes))
        viewport()->update();
    markOnRulers(cell);
    emit pointedCellChanged();
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    m_mouse = event->position();
    m_beforeClick = m_context.map();
    if (event->button() == Qt::MiddleButton || m_isSpaceDown) {
        m_isPanning = true;
        updateMouseCursor();
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        pointAt(mousePointer(event->modifiers()), Device::Mouse);
        m_context.toolbox().press(mousePointer(event->modifiers()), event->button());
    }
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF before = std::exchange(m_mouse, event->position());
    m_hasMouse = true;
    m_isPanning &= event->buttons() != Qt::NoButton;
    if (m_isPanning)
        return panBy(before.toPoint() - m_mouse.toPoint());
    if (m_device == Device::Keyboard && m_context.toolbox().isInGesture())
        return;
    pointAt(mousePointer(event->modifiers()), Device::Mouse);
    if (m_context.toolbox().isInGesture() && !m_edgeScrolling.isActive())
        m_edgeScrolling.start();
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    m_mouse = event->position();
    if (!std::exchange(m_isPanning, false) || event->button() != Qt::MiddleButton)
        m_context.toolbox().release(mousePointer(event->modifiers()));
    updateMouseCursor();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    m_mouse = event->position();
    const Map &map = m_beforeClick.game ? m_beforeClick : m_context.map();

    if (event->button() != Qt::LeftButton || m_isSpaceDown
        || !map.tiles().is(map.grid().at(mousePointer({}).cell()), Behaviour::Role::Exit))
        return mousePressEvent(event);
    if (map.level.text != m_context.map().level.text)
        m_context.document().undo();
    emit exitActivated();
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    Toolbox &toolbox = m_context.toolbox();
    if (const std::optional<Cell> step = stepFor(event->key())) {
        moveCursor(*step, event->modifiers());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Pointer pointer = keyboardPointer();
        pointer.modifiers = event->modifiers();
        pointAt(pointer, Device::Keyboard);
        if (!toolbox.isInGesture())
            toolbox.press(pointer, event->modifiers().testFlag(Qt::AltModifier) ? Qt::RightButton : Qt::LeftButton);
        toolbox.release(pointer);
    } else if (event->key() == Qt::Key_Escape) {
        escape();
    } else if (event->key() == Qt::Key_Space) {
        m_isSpaceDown = true;
        updateMouseCursor();
    } else if (event->key() == Qt::Key_Shift || event->key() == Qt::Key_Control) {
        if (m_device == Device::Mouse && m_pointed)
            pointAt(mousePointer(event->modifiers()
                                 | (event->key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier)),
                    Device::Mouse);
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent *event)
{
    if (event->isAutoRepeat())
        return;
    if (event->key() == Qt::Key_Space)
        m_isSpaceDown = false;
    else if (event->key() == Qt::Key_Shift && m_device == Device::Keyboard)
        m_context.toolbox().release(keyboardPointer());
    else if ((event->key() == Qt::Key_Shift || event->key() == Qt::Key_Control) && m_device == Device::Mouse
             && m_pointed)
        pointAt(mousePointer({}), Device::Mouse);
    updateMouseCursor();
}

void Canvas::moveCursor(Cell step, Qt::KeyboardModifiers modifiers)
{
    constexpr int stride = 8;
    ToolContext &toolContext = m_context.toolContext();
    Toolbox &toolbox = m_context.toolbox();
    if (toolbox.isInGesture() && m_device == Device::Mouse)
        return;
    if (toolbox.isPasting() && m_pointed)
        toolContext.setCursor(*m_pointed);
    if (modifiers.testFlag(Qt::ControlModifier))
        step = step * stride;
    const bool isIdle = !toolbox.isInGesture() && !toolbox.isPasting();
    if (isIdle && modifiers.testFlag(Qt::ShiftModifier))
        toolbox.press(keyboardPointer(), modifiers.testFlag(Qt::AltModifier) ? Qt::RightButton : Qt::LeftButton);
    else if (isIdle && toolbox.isSelecting() && !modifiers.testFlag(Qt::AltModifier))
        toolContext.selection().nudge(step);
    toolContext.setCursor(toolContext.cursor() + step);
    pointAt(keyboardPointer(), Device::Keyboard);
    if (!visibleCells().contains(QRectF(rectOf(toolContext.cursor()))))
        ensureVisible(rectOf(toolContext.cursor()));
}

void Canvas::escape()
{
    if (m_context.toolbox().cancel())
        return;
    if (m_context.toolContext().selection().isEmpty() && !m_context.toolContext().selectedLink())
        m_context.setTrail({});
    m_context.toolContext().selection().select({});
    m_context.toolContext().selectLink(std::nullopt);
}

void Canvas::focusOutEvent(QFocusEvent *event)
{
    // The releases will go elsewhere. What was painted so far is kept.
    m_isSpaceDown = m_isPanning = false;
    if (m_context.toolbox().isInGesture())
        m_context.toolbox().release(m_device == Device::Mouse ? mousePointer({}) : keyboardPointer());
    showJumpArcs({});
    updateMouseCursor();
    MapView::focusOutEvent(event);
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    m_mouse = event->position();
    m_hasMouse = true;
    MapView::wheelEvent(event);
}

bool Canvas::viewportEvent(QEvent *event)
{
    m_hasMouse &= event->type() != QEvent::Leave;
    if (event->type() == QEvent::ToolTip) {
        const QString problems = m_pointed ? problemsAt(*m_pointed) : QString();
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(),
                           problems.isEmpty() ? problems : asRichText(problems), viewport());
        return true;
    }
    if (event->type() == QEvent::Leave && m_device == Device::Mouse) {
        m_context.toolbox().leave();
        setPointed(std::nullopt);
        showJumpArcs({});
    }
    return MapView::viewportEvent(event);
}

void Canvas::scrollAtEdge()
{
    if (!m_context.toolbox().isInGesture() || m_device != Device::Mouse)
        return m_edgeScrolling.stop();
    const bool isResizing = m_context.toolbox().isResizing();
    const int inset = isResizing ? 0 : edgeScrollPixels;
    const QRectF calm = QRectF(viewport()->rect()).adjusted(inset, inset, -inset, -inset);
    const QRectF seen = visibleCells();
    const QRectF map(m_context.map().grid().bounds());

    // Only towards more of the map, unless its edge is what is being dragged.
    const auto push = [&](qreal at, qreal low, qreal high, bool hasBefore, bool hasAfter) {
        const qreal beyond = at - std::clamp(at, low, std::max(low, high));
        return (beyond < 0 ? hasBefore : hasAfter) || isResizing ? qRound(std::clamp(beyond / 3, -40.0, 40.0)) : 0;
    };
    const QPoint pixels(push(m_mouse.x(), calm.left(), calm.right(), seen.left() > 0, seen.right() < map.right()),
                        push(m_mouse.y(), calm.top(), calm.bottom(), seen.top() > 0, seen.bottom() < map.bottom()));
    if (pixels.isNull())
        return;
    panBy(pixels);
    pointAt(mousePointer(QGuiApplication::keyboardModifiers()), Device::Mouse);
}

/// The map has moved under a mouse that has not.
void Canvas::followView()
{
    showReachLegend();
    if (m_device == Device::Mouse && m_hasMouse && !m_isPanning)
        pointAt(mousePointer(QGuiApplication::keyboardModifiers()), Device::Mouse);
}

void Canvas::showReachLegend()
{
    const std::optional<Solution> &solution = m_context.analyzer().solution();
    m_reachLegend->setVisible(m_item->extras().layers.testFlag(Layer::Reach));
    if (!m_context.analyzer().isSolutionComplete())
        m_reachLegend->setText(tr("Finding where the player can get to…"));
    else if (solution->isReachComplete)
        m_reachLegend->setText(tr("Green: everywhere that the player can get to, monsters aside"));
    else
        m_reachLegend->setText(tr("Partial: the player can get to the green cells, and perhaps to others"));
    m_reachLegend->adjustSize();
    m_reachLegend->move(viewport()->geometry().topLeft() + QPoint(6, 6));
}

void Canvas::reveal(const Place &place)
{
    constexpr qreal legibleCell = 16;
    if (!place.cell)
        return;
    if (cellSize() < legibleCell)
        setCellSize(2 * legibleCell, {});
    pointOut(*place.cell);
}

void Canvas::pointOut(Cell cell)
{
    if (!visibleCells().contains(QRectF(rectOf(cell))))
        ensureVisible(rectOf(cell), width() / 4, height() / 4);
    m_context.toolContext().setCursor(cell);
    m_item->extras().showsCursor = true;
    m_device = Device::Keyboard;
    viewport()->update();
}

void Canvas::updateCells(CellRect cells)
{
    constexpr int strokeMargin = 12;
    if (!cells.isEmpty()) {
        const QRectF shown = QRectF(cells.adjusted(-1, -1, 1, 1)) & visibleCells();
        viewport()->update(viewportTransform().mapRect(shown).toAlignedRect().adjusted(-strokeMargin, -strokeMargin,
                                                                                       strokeMargin, strokeMargin));
    }
}

void Canvas::showChange(const Map &before)
{
    m_item->refreshTiles();
    updateCells(m_context.map().grid().rowsChangedFrom(before.grid()));
}

void Canvas::showEffects()
{
    const Map &map = m_context.map();
    QList<Mark> effects;
    for (const Cell cell : {m_pointed.value_or(Cell{-1, -1}), m_context.toolContext().cursor()}) {
        if (effects.isEmpty() && map.game->guides && map.game->guides->effectsOf)
            effects = map.game->guides->effectsOf(map, cell);
    }
    if (!std::exchange(m_item->extras().effects, effects).isEmpty() || !effects.isEmpty())
        viewport()->update();
}

void Canvas::showPreview()
{
    const Preview &preview = m_context.toolbox().preview();
    updateCells(std::exchange(m_previewCells, extentOf(preview)));
    updateCells(m_previewCells);

    m_hint->setVisible(!preview.hint.isEmpty());
    if (preview.hint.isEmpty())
        return;
    m_hint->setText(preview.hint);
    m_hint->adjustSize();
    m_hint->raise();
    const QPointF anchor = m_device == Device::Mouse ? m_mouse : viewportTransform().map(keyboardPointer().position);
    const QPoint wanted = viewport()->mapToParent(anchor.toPoint()) + QPoint(16, 20);
    const QPoint furthest = viewport()->geometry().bottomRight() - m_hint->rect().bottomRight();
    m_hint->move(std::max(std::min(wanted.x(), furthest.x()), 0), std::max(std::min(wanted.y(), furthest.y()), 0));
}

void Canvas::showJumpArcs(Qt::KeyboardModifiers modifiers)
{
    const bool isAsked =
        modifiers == Qt::ControlModifier && !m_context.toolbox().isInGesture() && !m_context.toolbox().isSelecting();
    const std::optional<Cell> from = isAsked ? m_pointed : std::nullopt;
    if (std::exchange(m_arcsFrom, from) == from)
        return;
    const std::optional<Guides> &guides = m_context.map().game->guides;
    m_item->extras().jumpArcs =
        from && guides && guides->jumpArcs ? guides->jumpArcs(m_context.map(), *from) : QList<QList<QPointF>>();
    viewport()->update();
}

void Canvas::updateMouseCursor()
{
    const Pointer pointer = mousePointer({});
    const Toolbox &toolbox = m_context.toolbox();
    Qt::CursorShape shape = Qt::CrossCursor;
    if (m_isPanning || m_isSpaceDown)
        shape = m_isPanning ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    else if (toolbox.isInGesture())
        return;
    else if (const Qt::Edges edges = toolbox.edgesAt(pointer))
        shape = cursorFor(edges);
    else if (toolbox.isSelecting() && m_context.toolContext().selection().cells().contains(pointer.cell().toPoint()))
        shape = Qt::SizeAllCursor;
    if (viewport()->cursor().shape() != shape)
        viewport()->setCursor(shape);
}

QString Canvas::problemsAt(Cell cell) const
{
    QStringList messages;
    for (const Diagnostic &diagnostic : m_context.analyzer().analysis().diagnostics) {
        if (diagnostic.place.cell == cell)
            messages.append(diagnostic.message.toString());
    }
    if (const std::optional<Solution> &solution = m_context.analyzer().solution()) {
        for (const Diagnostic &advice : adviceOn(m_context.map(), *solution)) {
            if (advice.place.cell == cell)
                messages.append(advice.message.toString());
        }
    }
    return messages.join('\n');
}

} // namespace tw
