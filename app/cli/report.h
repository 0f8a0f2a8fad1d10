#pragma once

#include "app/cli/file_scan.h"

#include <QJsonObject>

#include <memory>

namespace tw::cli {

/// What was found under one PATH.
struct Summary
{
    QString path;
    int files = 0;
    int errors = 0;
    int warnings = 0;
    int skipped = 0;
};

/// Prints results as they come, in one of the formats of `check`.
class Report
{
public:
    /// Null if there is no such format.
    static std::unique_ptr<Report> named(const QString &format);

    Report() = default;
    virtual ~Report() = default;
    Q_DISABLE_COPY_MOVE(Report)

    virtual void add(const Examined &file) = 0;
    virtual void skip(const Skipped &) {}
    virtual void finish(const QList<Summary> &summaries);
};

QJsonObject toJson(const Map &map, const Diagnostic &diagnostic);

/// "path:line:column: severity: message [code]", uncoloured.
QString oneLine(const QString &path, const Diagnostic &diagnostic);

} // namespace tw::cli
