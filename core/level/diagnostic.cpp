#include "core/level/diagnostic.h"

namespace tw {

int countOf(const QList<Diagnostic> &diagnostics, Severity severity)
{
    int count = 0;
    for (const Diagnostic &diagnostic : diagnostics)
        count += diagnostic.code.severity == severity ? 1 + diagnostic.unlisted : 0;
    return count;
}

bool Diagnostics::admit(Code code)
{
    if (m_only)
        return code == m_only;
    for (auto &[counted, count] : m_counts) {
        if (counted.name.data() == code.name.data() || counted == code)
            return ++count <= limits::diagnosticsPerCode;
    }
    m_counts.emplace_back(code, 1);
    return true;
}

QList<Diagnostic> Diagnostics::sorted() const
{
    QList<Diagnostic> list = m_listed;
    std::ranges::stable_sort(list, {}, [](const Diagnostic &diagnostic) { return diagnostic.place.text; });
    for (const auto &[code, count] : m_counts) {
        const int unlisted = count - limits::diagnosticsPerCode;
        if (unlisted > 0) {
            Diagnostic &last = *std::ranges::find(list.rbegin(), list.rend(), code, &Diagnostic::code);
            last.unlisted = unlisted;
            last.message = last.message.then(Message::tr("The file has %n more like this.", nullptr, unlisted));
        }
    }
    return list;
}

} // namespace tw
