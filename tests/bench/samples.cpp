#include "tests/bench/samples.h"

#include "core/catalog.h"

namespace tw::bench {

QByteArray platformerBytes(QSize size, Filling filling)
{
    const QStringList bands = filling == Filling::Dense
        ? QStringList{"*  * x  *-", " *  o   * ", "====-=£==x", "=========="}
        : QStringList{"oS?→"};
    QStringList rows;
    for (int row = 0; row < size.height(); ++row)
        rows.append(bands[row % bands.size()].repeated(size.width() / 4 + 1).left(size.width()));
    rows[1][0] = 'S';
    if (filling == Filling::Dense)
        rows.last().fill('='); // Whatever the height, the lowest slimes have grass under them.
    return mainType().format->compose(Grid::fromStrings(rows)).bytes();
}

QByteArrayList digitRows(QSize size, const QByteArray &separator)
{
    QByteArrayList rows;
    for (int row = 0; row < size.height(); ++row) {
        QByteArrayList cells;
        for (int column = 0; column < size.width(); ++column)
            cells.append(QByteArray::number((row + column / 4) % 3));
        rows.append(cells.join(separator));
    }
    return rows;
}

Map platformerMap(const QByteArray &bytes)
{
    return mapOf(mainType(), *Text::fromBytes(bytes));
}

Map example(const QString &name)
{
    return *openMap(":/maps/" + name, {});
}

} // namespace tw::bench
