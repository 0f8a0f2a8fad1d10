#pragma once

#include <QModelIndex>
#include <QObject>
#include <QPoint>

#include <optional>

class QAbstractItemView;
class QKeyEvent;
class QLabel;
class QMouseEvent;
class QRubberBand;

namespace tw {

/// What dropping one level somewhere asks for.
struct LevelDrop
{
    enum class Kind { Before, After, Link, IntoFolder };

    Kind kind = Kind::Link;
    QString level;
    QString target; ///< a level, or a folder
};

/// Turns the mouse and the keys into requests, in any view whose items have the LevelRole data.
///
/// A level that is dropped on the edge of another goes beside it, and one dropped on its middle leads to it.
class LevelGestures final : public QObject
{
    Q_OBJECT

public:
    /// `flow` is the way in which the view's levels follow each other.
    LevelGestures(QAbstractItemView &view, Qt::Orientation flow);

    QStringList selectedLevels() const;

signals:
    void openRequested(const QString &level);
    void deleteRequested(const QString &level);

    /// `level` is empty if the pointer is on none.
    void menuRequested(const QString &level, QPoint globalPosition);
    void dropped(const tw::LevelDrop &drop);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QString levelAt(QPoint point) const;
    std::optional<LevelDrop> dropAt(QPoint point) const;
    QRect indicatorOf(LevelDrop::Kind kind, QRect item) const;
    bool handleKey(QKeyEvent &key);
    bool handleMouse(const QMouseEvent &mouse);
    void showDrop(QPoint point);
    void endDrag();

    QAbstractItemView &m_view;
    Qt::Orientation m_flow;
    QRubberBand *m_indicator;
    QLabel *m_hint;
    QString m_held;
    QPoint m_pressedAt;
    bool m_isDragging = false;
};

} // namespace tw
