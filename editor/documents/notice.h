#pragma once

#include <QIcon>
#include <QList>
#include <QString>

#include <functional>

namespace tw {

/// Something said over a map, without interrupting. It stays until the next edit.
struct Notice
{
    struct Choice
    {
        QString label;
        std::function<void()> act{}; ///< null if it only closes the notice
    };

    QString text;
    QList<Choice> choices{}; ///< with none, it offers only to be closed
    QIcon icon{};            ///< null for a warning sign
};

} // namespace tw
