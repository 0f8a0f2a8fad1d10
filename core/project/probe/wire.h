#pragma once

#include "core/game/probe/host.h"

#include <QJsonObject>

/// The protocol as JSON.
namespace tw::probe {

inline constexpr int protocolVersion = 1;

struct Greeting
{
    int protocol = 0;
    QString version;
    QString library; ///< the engine's own folder
    std::optional<GameError> error;

    static Greeting fromJson(const QJsonObject &object);
};

/// Less what only the host knows: the command, the levels and the home folder.
QJsonObject toJson(const Load &load);
QJsonObject toJson(const Command &command);

/// Reads the reports of one load, which refer to what the earlier ones have described.
class ReportReader
{
public:
    explicit ReportReader(QString library = {}) : m_library(std::move(library)) {}

    /// Nothing if it names a look or a mover that was never described.
    std::optional<Report> read(const QJsonObject &object);

private:
    Look lookOf(const QJsonObject &object) const;

    QString m_library;
    qsizetype m_lookCount = 0;
    QSet<SpriteId> m_sprites;
};

} // namespace tw::probe
