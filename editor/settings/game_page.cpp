#include "editor/settings/game_page.h"

#include "core/game/game.h"
#include "editor/settings/picture_picker.h"
#include "editor/settings/settings_document.h"
#include "editor/widgets/background_box.h"
#include "editor/widgets/level_preview.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>

namespace tw {
namespace {

std::optional<YamlValue> textUnlessEmpty(const QString &text)
{
    return text.isEmpty() ? std::nullopt : std::optional(YamlValue::text(text));
}

} // namespace

GamePage::GamePage(SettingsDocument &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_title(textField("title", tr("Set the Title"))),
      m_author(textField("author", tr("Set the Author"))),
      m_background(new BackgroundBox(tr("Plain"), [this] { return pickPicture(); })), m_preview(new LevelPreview)
{
    m_title->setPlaceholderText(tr("The name of its folder"));
    auto *form = new QFormLayout(this);
    form->addRow(tr("T&itle:"), m_title);
    form->addRow(tr("&Author:"), m_author);
    form->addRow(tr("&Background:"), m_background);
    form->addRow(m_preview);
    connect(m_background, &BackgroundBox::chosen, this, [this](const QString &value) {
        m_document.set({"background"}, textUnlessEmpty(value), tr("Set the Background"));
    });
    connect(&document, &SettingsDocument::changed, this, &GamePage::refresh);
    refresh();
}

QLineEdit *GamePage::textField(const QString &key, const QString &change)
{
    auto *field = new QLineEdit;
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        if (field->isModified())
            m_document.set({key}, textUnlessEmpty(field->text().simplified()), change);
    });
    return field;
}

QString GamePage::pickPicture()
{
    const Picture current = m_document.settings().tiles.chosenBackground.value_or(Background()).picture;
    PicturePicker picker(QFileInfo(m_document.path()).path(), m_document.arcadeFolders(), current, this);
    picker.offer(PicturePicker::Parts::WholePictures);
    return picker.exec() == QDialog::Accepted ? picker.picture().file : QString();
}

void GamePage::refresh()
{
    const Settings &settings = m_document.settings();
    m_title->setText(settings.title);
    m_author->setText(settings.author);
    m_background->display(settings.backgroundName);
    const Map &sample = m_document.sample();
    Map shown = sample;
    shown.level.grid = sample.game->starter(sample.game->usualSize, sample.tiles());
    m_preview->setMap(shown);
}

} // namespace tw
