#include "core/formats/bit_rows/bit_rows.h"

#include "core/level/edit.h"

#include <QBitArray>
#include <QRegularExpression>

namespace tw {
namespace {

constexpr int mostBits = 256;

struct Layer
{
    const char *name;
    Tile tile;
};

/// A later layer covers an earlier one.
std::array<Layer, 3> layersOf(BitRowTiles tiles)
{
    return {{{"pacgommes", tiles.dot}, {"superpacgommes", tiles.powerDot}, {"terrain", tiles.wall}}};
}

/// The source with its comments and strings blanked out. Offsets in it are offsets in the bytes.
QString codeOnly(const QByteArray &python)
{
    QString code = QString::fromLatin1(python);
    if (python.startsWith("\xef\xbb\xbf"))
        code.replace(0, 3, "\n\n\n");
    for (qsizetype i = 0; i < code.size();) {
        const char first = python[i];
        if (first != '#' && first != '"' && first != '\'') {
            ++i;
            continue;
        }
        const bool isLong = first != '#' && python.mid(i, 3) == QByteArray(3, first);
        const QByteArray quotes(isLong ? 3 : 1, first);
        const QByteArray closer = first == '#' ? "\n" : quotes;
        qsizetype end = i + closer.size();
        while (end < code.size() && !QByteArrayView(python).sliced(end).startsWith(closer)
               && (isLong || python[end] != '\n'))
            end += python[end] == '\\' && first != '#' ? 2 : 1;
        end = std::min(end + (first == '#' ? 0 : closer.size()), code.size());
        std::fill(code.begin() + i, code.begin() + end, ' ');
        i = end;
    }
    return code;
}

/// The first assignment of a number or a list to `name`. Its value is group 1.
QRegularExpressionMatch findAssignment(const QString &code, const QString &name)
{
    const QString value = name == u"bits" ? R"((\d+)[ \t]*(?=[\r\n;]|\z))" : R"(([(\[]\s*+\d[^()\[\]]*+[)\]]))";
    return QRegularExpression(R"((?:^|[\r\n;])[ \t]*)" + name + R"([ \t]*=[ \t]*)" + value).match(code);
}

/// A Python integer of any size as a row: the highest of `bits` bits first.
std::optional<QBitArray> parseRow(QString literal, int bits)
{
    literal = literal.toLower().remove('_');
    static const QHash<QString, int> prefixes{{"0x", 16}, {"0o", 8}, {"0b", 2}};
    const int base = prefixes.value(literal.left(2), 10);
    const QString digits = literal.mid(base == 10 ? 0 : 2);
    if (digits.isEmpty() || sizeOf(digits) > 2 * mostBits)
        return std::nullopt;
    QBitArray row(bits);
    for (const QChar digit : digits) {
        int carry = int(QStringView(u"0123456789abcdef").first(base).indexOf(digit));
        if (carry < 0)
            return std::nullopt;
        for (int bit = bits - 1; bit >= 0; --bit, carry /= 2) {
            carry += int(row.testBit(bit)) * base;
            row.setBit(bit, carry % 2 != 0);
        }
        if (carry != 0)
            return std::nullopt;
    }
    return row;
}

QByteArray rowLiteral(const Grid &grid, int row, Tile tile)
{
    QByteArray digits = "0";
    for (int column = 0; column < grid.width(); ++column) {
        int carry = int(grid.at({column, row}) == tile);
        for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, carry /= 10) {
            carry += (*digit - '0') * 2;
            *digit = char('0' + carry % 10);
        }
        if (carry != 0)
            digits.prepend('1');
    }
    return digits;
}

QByteArray listLiteral(const Grid &grid, Tile tile, bool isTuple)
{
    QByteArrayList rows;
    for (int row = 0; row < grid.height(); ++row)
        rows.append(rowLiteral(grid, row, tile));
    if (isTuple)
        return '(' + rows.join(',') + (rows.size() == 1 ? ",)" : ")");
    return '[' + rows.join(',') + ']';
}

Message tooManyBits()
{
    return Message::tr("Bit rows can be 1 to %1 cells wide.").arg(mostBits);
}

Message missingAssignment(const QString &name)
{
    return Message::tr("The Python file has no assignment “%1 = …” made of plain numbers.").arg(name);
}

} // namespace

Result<Grid> readBitRows(const QByteArray &python, BitRowTiles tiles)
{
    const QString code = codeOnly(python);
    for (const char *required : {"bits", "terrain"}) {
        if (!findAssignment(code, required).hasMatch())
            return missingAssignment(required);
    }
    const int bits = findAssignment(code, "bits").captured(1).toInt();
    if (bits < 1 || bits > mostBits)
        return tooManyBits();

    Grid grid(QSize(bits, limits::side));
    for (const Layer &layer : layersOf(tiles)) {
        const QString list = findAssignment(code, layer.name).captured(1);
        if (list.count(',') > limits::side)
            return *sizeRefusal({bits, sizeOf(list)});
        int row = 0;
        for (const QString &item : list.mid(1, list.size() - 2).trimmed().split(',', Qt::SkipEmptyParts)) {
            const std::optional<QBitArray> cells = parseRow(item.trimmed(), bits);
            if (!cells)
                return Message::tr("In “%1”, “%2” is not a whole number of at most %3 bits.")
                    .arg(layer.name)
                    .arg(item.trimmed().left(40))
                    .arg(bits);
            for (int column = 0; column < bits; ++column)
                grid.set({column, row}, layer.tile, int(cells->testBit(column)));
            ++row;
        }
    }
    return Edit{.reshape = Reshape{{bits, std::max(grid.content().bottom() + 1, 1)}}}.appliedTo(grid);
}

Result<QByteArray> writeBitRows(const Grid &grid, BitRowTiles tiles, const std::optional<QByteArray> &existing)
{
    if (grid.width() < 1 || grid.width() > mostBits)
        return tooManyBits();
    QByteArray python = existing.value_or("bits = 0\nterrain = (0,)\npacgommes = [0]\nsuperpacgommes = [0]\n");
    const auto replaceValue = [&](const QRegularExpressionMatch &match, const QByteArray &value) {
        python.replace(match.capturedStart(1), match.capturedLength(1), value);
    };
    const QRegularExpressionMatch bits = findAssignment(codeOnly(python), "bits");
    if (!bits.hasMatch())
        return missingAssignment("bits");
    replaceValue(bits, QByteArray::number(grid.width()));
    for (const Layer &layer : layersOf(tiles)) {
        const QRegularExpressionMatch match = findAssignment(codeOnly(python), layer.name);
        if (match.hasMatch())
            replaceValue(match, listLiteral(grid, layer.tile, match.captured(1).startsWith('(')));
        else if (layer.tile == tiles.wall || !grid.find(layer.tile).isEmpty())
            return missingAssignment(layer.name);
    }
    return python;
}

} // namespace tw
