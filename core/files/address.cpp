#include "core/files/address.h"

#include <QRegularExpression>

namespace tw {

std::optional<Address> Address::of(const QString &path)
{
    const qsizetype mark = path.lastIndexOf('#');
    if (mark < 0 || mark + 1 == path.size() || path.indexOf('/', mark) >= 0 || !source::languageOf(path.first(mark)))
        return std::nullopt;
    return Address{path.first(mark), path.sliced(mark + 1)};
}

std::shared_ptr<const source::SourceFile> Address::scan(const QByteArray &bytes) const
{
    return source::SourceFile::scan(bytes, source::languageOf(file).value_or(source::Language::CLike));
}

QString fileOf(const QString &path)
{
    const std::optional<Address> address = Address::of(path);
    return address ? address->file : path;
}

bool isLiteralPath(const QString &path)
{
    return Address::of(path) || path.endsWith(".json", Qt::CaseInsensitive);
}

bool claimsName(const QString &pattern, const QString &name)
{
    QStringList parts = pattern.split('*');
    for (QString &part : parts)
        part = QRegularExpression::escape(part);
    return name.contains(QRegularExpression('^' + parts.join(".*") + R"((\z|[\[.~]))"));
}

} // namespace tw
