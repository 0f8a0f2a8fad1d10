#include "core/level/diagnostic.h"

namespace tw {

bool Diagnostics::admit(Code code)
{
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
            last.message = last.message.then(Message::tr("The file has %n more like this.", nullptr, unlisted));
        }
    }
    return list;
}

} // namespace tw
