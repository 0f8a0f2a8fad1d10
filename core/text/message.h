#pragma once

#include <QString>

#include <vector>

namespace tw {

/// Words for a user, kept as source text and arguments until they are shown.
///
/// Arguments fill %1 to %9 in one pass, so a user's own "%1" stays text. With a count, %n is that
/// count and the English "(s)" becomes "s" or nothing.
class Message
{
public:
    Message() = default;

    static Message tr(const char *source, const char *comment = nullptr, int count = -1);
    /// Text that is not ours to translate, such as a file name.
    static Message verbatim(QString text);

    [[nodiscard]] Message arg(Message value) const;
    [[nodiscard]] Message arg(const QString &value) const { return arg(verbatim(value)); }
    [[nodiscard]] Message arg(qint64 value) const { return arg(QString::number(value)); }
    /// This sentence, then the next one. Either may be empty.
    [[nodiscard]] Message then(const Message &next) const;

    bool isEmpty() const { return !m_source && m_verbatim.isEmpty(); }
    QString toString() const;

private:
    QString pattern() const;

    const char *m_source = nullptr;
    const char *m_comment = nullptr;
    int m_count = -1;
    QString m_verbatim;
    std::vector<Message> m_arguments;
};

} // namespace tw
