#pragma once

#include <QString>

class QAbstractButton;
class QLabel;
class QWidget;

namespace tw {

/// Bold plain text, `scale` times the usual size.
QLabel *headingLabel(const QString &text, qreal scale = 1);

/// Plain text that wraps, and takes no more height than it needs.
QLabel *paragraphLabel(const QString &text);

/// Plain text that wraps, in the quieter colour.
QLabel *quietLabel(const QString &text = {});

/// A hidden tip that lies over `parent` and lets the mouse through.
QLabel *floatingLabel(QWidget *parent);

/// Fills the button with the accent colour. A screen has one such button.
void setAccented(QAbstractButton &button);
bool isAccented(const QWidget *widget);

} // namespace tw
