#include "editor/documents/trial_results.h"

#include "core/files/paths.h"

#include <QSettings>

namespace tw {

using namespace std::chrono_literals;

namespace {

/// A stored format: for each level's path, its game's folder and its stamp.
constexpr auto winsKey = "in-game/wins";

void store(const QString &path, const TrialResults::Entry &entry)
{
    QVariantMap wins = QSettings().value(winsKey).toMap();
    if (entry.isWon())
        wins.insert(path, QStringList{entry.gameFolder, entry.stamp});
    else if (wins.value(path).toStringList().value(1) == entry.stamp)
        wins.remove(path);
    QSettings().setValue(winsKey, wins);
}

} // namespace

bool TrialResults::Entry::holdsFor(const Text &level, const probe::GameCode &code) const
{
    const bool isMiss = trial && trial->result == Trial::Result::NotConfirmed;
    return code.stampOf(level) == stamp && (!isMiss || code.settingsStamp == settingsStamp);
}

TrialResults::TrialResults(Project &project, QObject *parent) : QObject(parent), m_project(project), m_reviewer(20ms)
{
    const QVariantMap wins = QSettings().value(winsKey).toMap();
    for (const auto &[path, win] : wins.asKeyValueRange()) {
        const QStringList fields = win.toStringList();
        m_entries.emplace(path, Entry{fields.value(0), fields.value(1), Trial{.result = Trial::Result::Won}});
    }

    connect(&project, &Project::levelsChanged, this, &TrialResults::review);
    connect(&project, &Project::diskChanged, this, [this] {
        m_code.clear();
        review();
    });
}

const Result<Trial> *TrialResults::find(const QString &path) const
{
    const auto entry = m_current.find(path);
    return entry == m_current.end() ? nullptr : &entry->second.trial;
}

void TrialResults::add(const QString &path, const Entry &entry)
{
    store(path, entry);
    std::erase_if(m_entries, [&](const auto &old) {
        return old.first == path && (entry.isWon() || !old.second.isWon() || old.second.stamp == entry.stamp);
    });
    m_entries.emplace(path, entry);
    m_current.erase(path);
    m_current.emplace(path, entry);
    emit changed();
    // Either may have been edited while the game ran.
    m_code.remove(entry.gameFolder);
    review();
}

void TrialResults::review()
{
    const QString folder = m_project.folder();
    Entries entries;
    std::ranges::copy_if(m_entries, std::inserter(entries, entries.end()), [&](const auto &entry) {
        return isInside(entry.first, folder) || m_current.contains(entry.first);
    });
    m_reviewer.request([this, folder, entries, known = m_code,
                        files = m_project.context().files](QPromise<BackgroundJob::Delivery> &promise) {
        CodeByFolder code = known;
        const auto codeIn = [&](const QString &gameFolder) {
            if (!code.contains(gameFolder))
                code.insert(gameFolder, probe::GameCode::of(gameFolder));
            return code.value(gameFolder);
        };
        if (isOnDisk(folder))
            codeIn(folder);
        Entries current;
        for (const auto &[path, entry] : entries) {
            if (const auto text = files.read(path); text && entry.holdsFor(*text, codeIn(entry.gameFolder)))
                current.emplace(path, entry);
        }
        promise.addResult([this, code, current] { receive(code, current); });
    });
}

void TrialResults::receive(const CodeByFolder &code, const Entries &current)
{
    m_code = code;
    if (!current.empty()) {
        for (const probe::GameCode &game : code)
            m_project.watch(game.files);
    }
    const bool hasArcadeGame = code.value(m_project.folder()).importsArcade;
    const auto identityOf = [](const auto &entry) { return std::tie(entry.first, entry.second.stamp); };
    if (std::ranges::equal(current, m_current, {}, identityOf, identityOf) && hasArcadeGame == m_hasArcadeGame)
        return;
    m_current = current;
    m_hasArcadeGame = hasArcadeGame;
    emit changed();
}

} // namespace tw
