#pragma once

#include "core/project/programs.h"
#include "editor/project/game_output.h"

#include <QProcess>
#include <QStringDecoder>
#include <QTimer>

namespace tw {

/// Runs the user's own game, with no shell, and passes on what it prints.
class GameProcess final : public QObject
{
    Q_OBJECT

public:
    explicit GameProcess(QObject *parent = nullptr);
    ~GameProcess() override;
    Q_DISABLE_COPY_MOVE(GameProcess)

    /// The command's words with "{map}" filled in: the map's path from `folder`.
    static QStringList wordsFor(QStringList command, const QString &folder, const QString &mapPath);

    /// Ends the game that is running, if any.
    void start(const QStringList &words, const QString &folder);

    /// Adds a line of our own to what the game prints.
    void remark(const QString &line) { emit printed(line + '\n'); }

    /// Asks the game and all that it has started to end, and a moment later makes them.
    void stop();

signals:
    void started(const QStringList &words);

    /// Of a flood, only the latest part comes.
    void printed(const QString &text);
    void ended(const QString &how);

private:
    void signalAll(Force force);
    bool isAnyRunning() const;
    void finishIfAllEnded();
    void receive(const QByteArray &bytes);
    void flush();
    void finish(const QString &how);

    QProcess m_process;
    GameOutput m_output{m_process};
    qint64 m_group = 0; ///< the command's process, and on Unix all that it starts; 0 once they have ended
    QString m_ending;   ///< how the command's own process ended
    QTimer m_polling;
    QStringDecoder m_decoder{QStringConverter::Utf8};
    QString m_unsent;
    QTimer m_flushing;
    QTimer m_patience;
    bool m_isStopping = false;
};

/// One line that QProcess::splitCommand() takes back to these words.
QString commandLineOf(const QStringList &words);

} // namespace tw
