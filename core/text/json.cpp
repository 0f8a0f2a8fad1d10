#include "core/text/json.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace tw {

QByteArray toSafeJson(const QJsonObject &object, QJsonDocument::JsonFormat format)
{
    static const QRegularExpression invisible(R"([\x{7f}-\x{9f}\p{Cf}\p{Zl}\p{Zp}])");
    const QString json = QString::fromUtf8(QJsonDocument(object).toJson(format));
    QByteArray safe;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : invisible.globalMatch(json)) {
        safe += QStringView(json).sliced(done, match.capturedStart() - done).toUtf8();
        for (const QChar unit : match.capturedView())
            safe += "\\u" + QByteArray::number(unit.unicode(), 16).rightJustified(4, '0');
        done = match.capturedEnd();
    }
    return safe + QStringView(json).sliced(done).toUtf8();
}

} // namespace tw
