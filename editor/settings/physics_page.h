#pragma once

#include <QWidget>

namespace tw {

class SettingsDocument;

/// The numbers of the physics and the rules, beside a drawing of the jump that they give.
class PhysicsPage final : public QWidget
{
    Q_OBJECT

public:
    explicit PhysicsPage(SettingsDocument &document, QWidget *parent = nullptr);
};

} // namespace tw
