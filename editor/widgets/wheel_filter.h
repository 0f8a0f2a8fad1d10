#pragma once

#include <QObject>

class QWidget;

namespace tw {

/// Keeps the wheel from changing the spin boxes and combo boxes of `window`. It scrolls what they lie on instead.
class FieldWheelFilter final : public QObject
{
public:
    explicit FieldWheelFilter(QWidget *window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace tw
