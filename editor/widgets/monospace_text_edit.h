#pragma once

#include <QPlainTextEdit>

namespace tw {

/// Takes the system's fixed font when it is first shown, since loading a font for a closed panel delays the start.
class MonospaceTextEdit : public QPlainTextEdit
{
public:
    using QPlainTextEdit::QPlainTextEdit;

protected:
    void showEvent(QShowEvent *event) override;
};

} // namespace tw
