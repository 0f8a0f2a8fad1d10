#pragma once

#include "core/files/file_system.h"

#include <QHashFunctions>

namespace tw {

/// Which level a path means: a file, however the path is spelt and whichever links lead to it, and a name in that file.
/// Making one asks the disk. An untitled level has a null id.
class LevelId
{
public:
    LevelId() = default;

    /// With no `name`, the level is the whole file.
    explicit LevelId(const QString &path, QString name = {})
        : m_file(path.isEmpty() ? QString() : identityOf(path)), m_name(std::move(name))
    {
    }

    bool isNull() const { return m_file.isEmpty(); }

    /// See identityOf().
    const QString &file() const { return m_file; }

    friend bool operator==(const LevelId &, const LevelId &) = default;
    friend size_t qHash(const LevelId &id, size_t seed = 0) { return qHashMulti(seed, id.m_file, id.m_name); }

private:
    QString m_file;
    QString m_name;
};

} // namespace tw
