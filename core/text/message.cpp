#include "core/text/message.h"

#include <QCoreApplication>

namespace tw {

Message Message::tr(const char *source, const char *comment, int count)
{
    Message message;
    message.m_source = source;
    message.m_comment = comment;
    message.m_count = count;
    return message;
}

Message Message::verbatim(QString text)
{
    Message message;
    message.m_verbatim = std::move(text);
    return message;
}

Message Message::arg(Message value) const
{
    Message message = *this;
    message.m_arguments.push_back(std::move(value));
    return message;
}

Message Message::then(const Message &next) const
{
    if (isEmpty() || next.isEmpty())
        return isEmpty() ? next : *this;
    return verbatim("%1 %2").arg(*this).arg(next);
}

QString Message::pattern() const
{
    if (!m_source)
        return m_verbatim;
    QString text = QCoreApplication::translate("tw::Message", m_source, m_comment, m_count);
    if (m_count >= 0)
        text.replace("(s)", m_count == 1 ? "" : "s");
    return text;
}

QString Message::toString() const
{
    const QString text = pattern();
    QString filled;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const int number = text[i] == '%' && i + 1 < text.size() ? text[i + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(m_arguments)) {
            filled += m_arguments[size_t(number - 1)].toString();
            ++i;
        } else {
            filled += text[i];
        }
    }
    return filled;
}

} // namespace tw
