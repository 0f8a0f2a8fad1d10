#include "editor/tools/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>

namespace tw {
namespace {

constexpr auto clipMimeType = "application/x-tilewright-clip+json";

std::optional<Clip> privateClip(const QMimeData &data)
{
    const QJsonObject object = QJsonDocument::fromJson(data.data(clipMimeType)).object();
    QList<Row> rows;
    for (const QJsonValue cells : object["tiles"].toArray()) {
        Row &row = rows.emplace_back();
        for (const QJsonValue tile : cells.toArray())
            row.append(Tile(tile.toInteger()));
        trimRow(row);
    }
    const Grid tiles(object["width"].toInt(), rows);
    if (tiles.size().isEmpty() || sizeRefusal(tiles.size()) || !tiles.find(U'\n').isEmpty()
        || !tiles.find(U'\r').isEmpty())
        return std::nullopt;
    Clip clip(tiles);
    clip.setAttachment(object["attachment"].toString().toUtf8());
    return clip;
}

} // namespace

void copyToClipboard(const Clip &clip)
{
    QJsonArray rows;
    for (int row = 0; row < clip.size().height(); ++row) {
        QJsonArray cells;
        for (const Tile tile : clip.tiles().row(row))
            cells.append(qint64(tile));
        rows.append(cells);
    }
    auto *data = new QMimeData;
    data->setText(clip.toText());
    data->setData(clipMimeType,
                  QJsonDocument(QJsonObject{{"tiles", rows},
                                            {"width", clip.size().width()},
                                            {"attachment", QString::fromUtf8(clip.attachment())}})
                      .toJson(QJsonDocument::Compact));
    QGuiApplication::clipboard()->setMimeData(data);
}

Result<Clip> clipFromClipboard(Alphabet alphabet)
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (const std::optional<Clip> clip = data ? privateClip(*data) : std::nullopt)
        return *clip;
    return Clip::fromText(data ? data->text() : QString(), alphabet);
}

} // namespace tw
