#pragma once

#include "core/project/history/history.h"

#include <QAction>

namespace tw {

/// Undo or Redo, with its icon and keys, named after the step that it would take.
class HistoryAction final : public QAction
{
    Q_OBJECT

public:
    HistoryAction(History::Direction direction, QObject *parent);

    /// With no step, it is disabled.
    void setStep(const std::optional<QString> &name);

private:
    History::Direction m_direction;
};

} // namespace tw
