#include "tests/support/project_fixture.h"

#include <QLineEdit>
#include <QTest>

namespace tw::test {

void writeGame(const Folder &folder)
{
    folder.write("a.txt", levelBytes({"S *E", "===="}, "next-map: b.txt\n"));
    folder.write("b.txt", levelBytes({"S *E", "===="}, "next-map: c.txt\n"));
    folder.write("c.txt", levelBytes({"S *E", "===="}));
    folder.write("tests/d.txt", levelBytes({"S *E", "===="}));
}

void expectName(Editor &editor, const QString &name)
{
    editor.dialogs.expect([name](QWidget &dialog) {
        dialog.findChild<QLineEdit *>()->selectAll();
        QTest::keyClicks(dialog.findChild<QLineEdit *>(), name);
        QTest::keyClick(dialog.findChild<QLineEdit *>(), Qt::Key_Return);
    });
}

} // namespace tw::test
