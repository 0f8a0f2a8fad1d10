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

    explicit LevelId(const QString &path) : m_identity(path.isEmpty() ? QString() : identityOf(path)) {}

    bool isNull() const { return m_identity.isEmpty(); }

    friend bool operator==(const LevelId &, const LevelId &) = default;
    friend size_t qHash(const LevelId &id, size_t seed = 0) { return qHash(id.m_identity, seed); }

private:
    QString m_identity;
};

} // namespace tw
