#include "core/game/header/header_findings.h"
#include "core/game/header/keys.h"

namespace tw {

void checkKeySpelling(const Header &header, const YamlNode &mapping, const QList<QStringView> &known,
                      Diagnostics &found)
{
    for (const QStringView key : known) {
        if (const YamlNode entry = keys::find(mapping, key))
            checkSpelling(header, entry.keyNode(), key, found);
    }
}

void checkSpelling(const Header &header, const YamlNode &word, QStringView right, Diagnostics &found)
{
    const TextPosition begin = word.start();
    const TextPosition end = word.end();
    if (word.view() == right || begin.line != end.line)
        return;

    const QString wholeLine = header.lines[begin.line];
    const bool isRepaired = std::ranges::binary_search(header.repairs, begin.line, {}, &Header::Repair::line);
    found.add({codes::misspeltKey,
               {begin},
               Message::tr("“%1” is read as “%2”. Rename it, unless your game expects this spelling.")
                   .arg(word.value())
                   .arg(right.toString()),
               Fix::OnRequest},
              [=](Text &text) {
                  QString line = isRepaired ? wholeLine : text.line(begin.line);
                  text.setLine(begin.line, line.replace(begin.column, end.column - begin.column, right.toString()));
              });
}

} // namespace tw
