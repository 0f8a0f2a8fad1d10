#pragma once

#include "core/settings/settings.h"

#include <QWidget>

class QFormLayout;

namespace tw {

/// A field for each of some parameters.
class ParameterForm final : public QWidget
{
    Q_OBJECT

public:
    explicit ParameterForm(QWidget *parent = nullptr);

    /// `project` has the figures that a tile's parameters may inherit, and the pixels that speeds are in.
    void display(const QList<const Parameter *> &parameters, const ParameterValues &values, const Settings &project);

signals:
    void edited(const tw::Parameter &parameter, const tw::ParameterValue &value);

private:
    QWidget *fieldFor(const Parameter &parameter);

    QFormLayout *m_form;
    QList<const Parameter *> m_parameters;
};

} // namespace tw
