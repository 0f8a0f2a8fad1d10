#include "editor/dialogs/define_tile_dialog.h"

#include "core/game/game.h"
#include "core/settings/settings_edit.h"
#include "core/settings/tile_reader.h"
#include "editor/render/icons.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QImageReader>
#include <QLineEdit>

namespace tw {

DefineTileDialog::DefineTileDialog(const Map &map, Tile tile, const QString &projectFolder, QWidget *parent)
    : FormDialog(tr("Define %1").arg(describeCharacter(tile).toString()), parent), m_tile(tile),
      m_projectPath(map.settings.path.isEmpty() ? QDir(projectFolder).filePath(Settings::fileName) : map.settings.path),
      m_name(new QLineEdit(this)), m_like(new QComboBox(this)), m_image(new QLineEdit(this))
{
    m_like->setPlaceholderText(tr("Choose…"));
    m_like->addItem(tr("Something that Tilewright cannot play"));
    m_like->addItem(tr("Nothing: it is a decoration"));
    for (const TileType &info : map.game->schema.tiles.rows)
        m_like->addItem(colourIcon("sprites/" + info.look.sprite), info.name.toString(), uint(info.tile));
    m_name->setPlaceholderText(printable(toString(tile)));
    m_image->setPlaceholderText(tr("Optional"));
    QAction *choose = m_image->addAction(toolIcon("open"), QLineEdit::TrailingPosition);
    choose->setText(tr("Choose a picture"));
    connect(choose, &QAction::triggered, this, &DefineTileDialog::browse);
    form().addRow(tr("&Name:"), m_name);
    form().addRow(tr("&Behaves like:"), m_like);
    form().addRow(tr("&Picture:"), m_image);
    connect(m_like, &QComboBox::currentIndexChanged, this, &DefineTileDialog::check);
    connect(m_image, &QLineEdit::textChanged, this, &DefineTileDialog::check);
    check();
}

void DefineTileDialog::check()
{
    const QString name = m_image->text();
    const QString path = QFileInfo(m_projectPath).dir().filePath(name);
    if (m_like->currentIndex() < 0)
        return refuse(tr("Say what the tile does in your game. Verdicts rely on it."));
    if (const std::optional<Message> refusal = name.isEmpty() ? std::nullopt : imageRefusal({}, path, name))
        return refuse(refusal->toString());
    if (!name.isEmpty() && !QImageReader(path).canRead())
        return refuse(tr("“%1” is not a picture that can be read. Use a PNG or a JPEG file.").arg(name));
    refuse(std::nullopt);
    remark(tr("This is written to %1.").arg(QDir::toNativeSeparators(m_projectPath)));
}

void DefineTileDialog::browse()
{
    const QDir folder = QFileInfo(m_projectPath).dir();
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a picture"), folder.path(),
                                                      tr("Pictures (*.png *.jpg *.jpeg *.svg)"));
    if (!path.isEmpty())
        m_image->setText(folder.relativeFilePath(path));
}

void DefineTileDialog::accept()
{
    const Result<Text, ReadFailure> project = QFileInfo::exists(m_projectPath) ? readText(m_projectPath) : Text();
    if (!project)
        return remark(project.failure().message.toString());
    const QVariant like = m_like->currentData();
    std::vector<std::pair<QString, YamlValue>> fields{
        {"name", YamlValue::text(m_name->text().isEmpty() ? toString(m_tile) : m_name->text())}};
    if (like.isValid())
        fields.emplace_back("like", YamlValue::text(toString(Tile(like.toUInt()))));
    else
        fields.emplace_back("is", YamlValue::text(m_like->currentIndex() == 0 ? "unknown" : "decoration"));
    if (!m_image->text().isEmpty())
        fields.emplace_back("image", YamlValue::text(m_image->text()));
    YamlValue entry = YamlValue::mapping(fields);
    entry.isFlow = true;
    const Result<Text> text = editSettings(*project, {{YamlChange::Kind::Set, {"tiles", toString(m_tile)}, entry}});
    if (!text)
        return remark(text.failure().toString());
    if (const std::optional<WriteFailure> failure = writeAtomically(m_projectPath, text->bytes()))
        return remark(failure->message.toString());
    FormDialog::accept();
}

} // namespace tw
