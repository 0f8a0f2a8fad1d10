#pragma once

#include <QJsonDocument>

namespace tw {

/// As QJsonDocument::toJson(), but with an escape for each character that could command a terminal or
/// reorder what it shows, such as U+009B and U+202E.
QByteArray toSafeJson(const QJsonObject &object, QJsonDocument::JsonFormat format = QJsonDocument::Indented);

} // namespace tw
