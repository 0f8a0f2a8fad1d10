#include "editor/render/mark_painter.h"

#include "core/text/encoding.h"

#include <QPainter>
#include <QPainterPath>

namespace tw {
namespace {

constexpr QRgb usualMarkColour = 0x1f7ae0;
constexpr QRgb wireColour = 0xf08c00;
constexpr QRgb closingWireColour = 0xff4d4d;

} // namespace

MarkPainter::MarkPainter(QPainter &painter, const Projection &projection, qreal scale, CellRect visible)
    : m_painter(painter), m_projection(projection), m_scale(scale), m_visible(visible.adjusted(-2, -2, 2, 2))
{
}

void MarkPainter::stroke(const QPainterPath &path, const QColor &colour, Qt::PenStyle style, qreal width)
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    if (style == Qt::SolidLine)
        m_painter.strokePath(
            path, QPen(QColor(255, 255, 255, 130), (width + 2) * m_scale, style, Qt::RoundCap, Qt::RoundJoin));
    m_painter.strokePath(path, QPen(colour, width * m_scale, style, Qt::RoundCap, Qt::RoundJoin));
    m_painter.restore();
}

QList<QPointF> MarkPainter::toDevice(QList<QPointF> points) const
{
    for (QPointF &point : points)
        point = m_projection.toDevice(point);
    return points;
}

void MarkPainter::paint(const Mark &mark)
{
    const QRectF extent = QRectF(mark.from, mark.to).normalized();
    if (!extent.adjusted(0, 0, 0.01, 0.01).intersects(m_visible))
        return;
    // Cut to the view, since stroking a line of a million pixels is slow even if few show.
    const auto inView = [&](QPointF point) {
        return m_projection.toDevice(QPointF(std::clamp(point.x(), m_visible.left(), m_visible.right()),
                                             std::clamp(point.y(), m_visible.top(), m_visible.bottom())));
    };
    const QColor colour(mark.colour != 0 ? mark.colour : usualMarkColour);
    const QPointF stop(0, std::min(4 * m_scale, m_projection.cellSize / 6));
    QPainterPath path;
    switch (mark.shape) {
    case Mark::Shape::Polygon:
        path.addPolygon(toDevice(mark.points));
        path.closeSubpath();
        return stroke(path, colour, Qt::SolidLine, 1.5);
    case Mark::Shape::Route:
        for (const QPointF end : toDevice({mark.points.first(), mark.points.last()}))
            path.addPolygon(QList{end - stop, end + stop});
        stroke(path, colour);
        return paintPath(mark.points, colour);
    case Mark::Shape::Range:
        for (const QPointF end : {inView(mark.from), inView(mark.to)})
            path.addPolygon(QList{end - stop, end + stop});
        path.addPolygon(QList{inView(mark.from), inView(mark.to)});
        return stroke(path, colour);
    case Mark::Shape::Outline:
    case Mark::Shape::Phantom:
        path.addRect(QRectF(inView(mark.from), inView(mark.to)));
        return stroke(path, colour, mark.shape == Mark::Shape::Outline ? Qt::SolidLine : Qt::DashLine, 1.5);
    case Mark::Shape::Circle:
        path.addEllipse(m_projection.toDevice(extent));
        return stroke(path, colour, Qt::DashLine, 1.5);
    case Mark::Shape::Aim:
        paintPath({mark.from, mark.to}, colour, Qt::DotLine);
        return paintCross(mark.to, colour);
    case Mark::Shape::Tie:
        return paintPath({mark.from, mark.to}, colour, Qt::DotLine);
    case Mark::Shape::Area:
        path.addRect(QRectF(inView(mark.from), inView(mark.to)));
        m_painter.fillPath(path, QColor(colour.red(), colour.green(), colour.blue(), 45));
        break;
    case Mark::Shape::Pin:
        path.addEllipse(m_projection.toDevice(extent.center()), m_projection.cellSize / 4, m_projection.cellSize / 4);
        m_painter.fillPath(path, QColor(colour.red(), colour.green(), colour.blue(), 150));
        break;
    }
    stroke(path, colour);
    if (!mark.label.isEmpty() && m_projection.cellSize >= 16 * m_scale)
        m_labels.append({mark.label, inView(extent.topLeft()), colour});
}

void MarkPainter::paintCallout(const QRectF &cells, const QString &text, QRgb colour, Qt::Edge flight)
{
    paint(Mark{Mark::Shape::Area, cells.topLeft(), cells.bottomRight(), colour});
    const QPointF foot = m_projection.toDevice(QPointF(cells.center().x(), cells.top()));
    const QPointF head = foot - QPointF(0, 34 * m_scale);
    QPainterPath pole(foot);
    pole.lineTo(head);
    stroke(pole, QColor(colour));
    m_labels.append(
        {text, head + QPointF(flight == Qt::LeftEdge ? m_scale : -m_scale, -m_scale), QColor(colour), flight});
}

void MarkPainter::paintLabels()
{
    for (const Label &label : std::exchange(m_labels, {}))
        paintLabel(label);
}

void MarkPainter::paintLabel(const Label &label)
{
    constexpr int longestLabel = 40;
    m_painter.save();
    QFont font = m_painter.font();
    font.setPixelSize(qRound(11 * m_scale));
    m_painter.setFont(font);
    const QString text = ' ' + printable(label.text.left(longestLabel)) + ' ';
    QRectF box(label.anchor, m_painter.fontMetrics().size(Qt::TextSingleLine, text));
    if (label.flight == Qt::LeftEdge)
        box.moveRight(label.anchor.x());
    m_painter.fillRect(box, label.colour);
    m_painter.setPen(Qt::white);
    m_painter.drawText(box, Qt::AlignCenter, text);
    m_painter.restore();
}

void MarkPainter::paint(const QList<Mark> &marks)
{
    for (const Mark &mark : marks)
        paint(mark);
}

void MarkPainter::paintLink(Link link, bool isSelected)
{
    if (!QRectF(link.bounds()).intersects(m_visible))
        return;
    const QList<QPointF> curve = toDevice(link.curve());
    const QLineF tip(curve[curve.size() - 2], curve.last());
    QPainterPath path;
    path.addPolygon(curve);
    path.addEllipse(curve.first(), 3 * m_scale, 3 * m_scale);
    // One that opens ends in an arrow. One that closes is dashed, and ends in a bar.
    const qreal barb = link.closes ? 90 : 155;
    for (const qreal turn : {barb, -barb})
        path.addPolygon(QList{tip.p2(), tip.p2() + QLineF::fromPolar(10 * m_scale, tip.angle() + turn).p2()});
    const QColor ownColour(link.closes ? closingWireColour : wireColour);
    stroke(path, isSelected ? QColor(usualMarkColour) : ownColour, link.closes ? Qt::DashLine : Qt::SolidLine,
           isSelected ? 4 : 2);
}

void MarkPainter::paintPath(const QList<QPointF> &points, const QColor &colour, Qt::PenStyle style)
{
    QPainterPath path;
    bool isDrawing = false;
    for (qsizetype i = 1; i < points.size(); ++i) {
        const bool shows =
            m_visible.intersects(QRectF(points[i - 1], points[i]).normalized().adjusted(0, 0, 0.01, 0.01));
        if (shows && !isDrawing)
            path.moveTo(m_projection.toDevice(points[i - 1]));
        if (shows)
            path.lineTo(m_projection.toDevice(points[i]));
        isDrawing = shows;
    }
    stroke(path, colour, style);
}

void MarkPainter::paintCross(QPointF centre, const QColor &colour)
{
    if (!m_visible.contains(centre))
        return;
    const qreal arm = std::clamp(m_projection.cellSize / 5, 3 * m_scale, 9 * m_scale);
    const QPointF at = m_projection.toDevice(centre);
    QPainterPath path;
    for (const QPointF reach : {QPointF(arm, arm), QPointF(arm, -arm)})
        path.addPolygon(QList{at - reach, at + reach});
    stroke(path, colour, Qt::SolidLine, 3);
}

} // namespace tw
