#include "editor/project/level_item.h"

#include "editor/render/icons.h"

#include <QAbstractButton>
#include <QDir>
#include <QStandardItem>

namespace tw {

namespace {

Badge badge(const QString &icon, const Message &text)
{
    return {colourIcon("status/" + icon), text.toString()};
}

} // namespace

void setBadge(QAbstractButton &button, const Badge &badge, const QString &detail)
{
    if (button.text() != badge.text)
        button.setIcon(badge.icon);
    button.setText(badge.text);
    button.setToolTip(asRichText(detail));
    button.setAccessibleDescription(badge.text + ". " + detail);
}

Badge badgeOf(Winnability winnability)
{
    switch (winnability) {
    case Winnability::Pending:
        return badge("working", Message::tr("Solving…"));
    case Winnability::Winnable:
        return badge("ok", Message::tr("Can be won"));
    case Winnability::Barely:
        return badge("warning", Message::tr("Can be won, barely"));
    case Winnability::Impossible:
        return badge("error", Message::tr("Cannot be won"));
    case Winnability::Undecided:
        return badge("unknown", Message::tr("Undecided"));
    case Winnability::NothingToSolve:
        break;
    }
    return {QIcon(), Message::tr("Nothing to solve").toString()};
}

Badge badgeOf(const Result<Trial> &trial)
{
    if (!trial)
        return badge("warning", Message::tr("Your game failed"));
    switch (trial->result) {
    case Trial::Result::Loaded:
        return badge("ok", Message::tr("Loads in your game"));
    case Trial::Result::Won:
        return badge("won", Message::tr("Won in your game"));
    case Trial::Result::NotConfirmed:
        return badge("unknown", Message::tr("Not confirmed"));
    case Trial::Result::Rejected:
        break;
    }
    return badge("error", Message::tr("Your game rejects it"));
}

Badge problemsBadge(int errors, int warnings)
{
    if (errors > 0)
        return {iconOf(Severity::Error), Message::tr("%n error(s)", nullptr, errors).toString()};
    if (warnings > 0)
        return {iconOf(Severity::Warning), Message::tr("%n warning(s)", nullptr, warnings).toString()};
    return {colourIcon("status/ok"), Message::tr("No mistakes in the file").toString()};
}

void describeLevel(QStandardItem &item, const LevelSummary &level, const Result<Trial> *trial)
{
    QStringList facts{badgeOf(level.winnability).text, problemsBadge(level.errors, level.warnings).text};
    if (trial)
        facts.append(badgeOf(*trial).text);
    if (const std::optional<NextLevel> &next = level.nextLevel)
        facts.append((next->path ? Message::tr("Leads to %1") : Message::tr("Leads to %1, which is missing"))
                         .arg(printable(next->name))
                         .toString());
    if (level.isUnsaved)
        facts.append(Message::tr("Has unsaved changes").toString());
    item.setText(printable(QFileInfo(level.path).fileName()) + (level.isUnsaved ? "*" : ""));
    item.setData(level.path, LevelPathRole);
    item.setToolTip(asRichText(QDir::toNativeSeparators(level.path) + '\n' + facts.join('\n')));
    item.setAccessibleDescription(facts.join(". "));
}

} // namespace tw
