#include "editor/settings/project_page.h"

#include "core/project/draft/draft.h"
#include "editor/project/game_process.h"
#include "editor/settings/settings_document.h"

#include <QCheckBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tw {

ProjectPage::ProjectPage(SettingsDocument &document, QWidget *parent)
    : QWidget(parent), m_document(document),
      m_arcadeArt(new QCheckBox(tr("Draw the standard tiles with &Arcade's pictures"))),
      m_arcadeShapes(new QCheckBox(tr("Give the standard tiles Arcade's &outlines, with their cut corners"))),
      m_arcadePlace(new QLabel), m_excluded(listField("exclude", "tests/*", tr("Exclude Maps"))),
      m_ignored(listField("ignore", "missing-end", tr("Ignore Problems"))),
      m_objects(listField("objects", "gravity_zones", tr("Name Objects"))), m_command(new QLineEdit),
      m_empty(new QLineEdit)
{
    const QStringList python = pythonCommandIn(QFileInfo(document.path()).path());
    m_command->setPlaceholderText(tr("Such as %1").arg(commandLineOf(python) + " main.py {map}"));
    m_arcadePlace->setTextFormat(Qt::PlainText);
    m_arcadePlace->setWordWrap(true);
    auto *find = new QPushButton(tr("&Find Arcade…"));
    find->setAutoDefault(false);
    auto *arcade = new QHBoxLayout;
    arcade->addWidget(m_arcadePlace, 1);
    arcade->addWidget(find);

    auto *form = new QFormLayout(this);
    form->addRow(tr("Art:"), m_arcadeArt);
    form->addRow(QString(), arcade);
    form->addRow(tr("Shapes:"), m_arcadeShapes);
    form->addRow(tr("&Command that runs the game:"), m_command);
    form->addRow(tr("&Maps to pass over:"), m_excluded);
    form->addRow(tr("&Problems to ignore:"), m_ignored);
    form->addRow(tr("&Header lists that follow their cells:"), m_objects);

    form->addRow(tr("Character of an &empty cell:"), m_empty);
    form->setRowVisible(m_empty, document.sample().format->isOwnGrid());
    form->setRowVisible(m_objects, bool(document.sample().headerFeatures().foreignEntries));
    form->setRowVisible(m_arcadeArt, !document.schema().arcadeArt.isEmpty());
    form->setRowVisible(m_arcadeShapes, document.schema().parameter(u"shapes") != nullptr);
    form->setRowVisible(arcade, !document.schema().arcadeArt.isEmpty());

    connect(m_empty, &QLineEdit::editingFinished, this, [this] {
        const Row typed = tilesNamed(m_empty->text().trimmed(), m_document.settings().alphabet()).value_or(Row());
        if (m_empty->isModified())
            m_document.set({"empty"},
                           typed.isEmpty() ? std::nullopt : std::optional(YamlValue::text(toString(typed.first()))),
                           tr("Set the Empty Character"));
    });
    connect(find, &QPushButton::clicked, this, &ProjectPage::arcadeSearchRequested);
    connect(m_arcadeArt, &QCheckBox::clicked, this, [this](bool isOn) {
        m_document.set({"art"}, isOn ? std::optional(YamlValue::text("arcade")) : std::nullopt, tr("Change the Art"));
    });
    connect(m_arcadeShapes, &QCheckBox::clicked, this, [this](bool isOn) {
        m_document.set({"shapes"}, isOn ? std::optional(YamlValue::text("arcade")) : std::nullopt,
                       tr("Change the Shapes"));
    });
    connect(m_command, &QLineEdit::editingFinished, this, [this] {
        const QStringList words = QProcess::splitCommand(m_command->text());
        if (m_command->isModified())
            m_document.set({"command"}, words.isEmpty() ? std::nullopt : std::optional(wordList(words)),
                           tr("Set the Command"));
    });
    connect(&document, &SettingsDocument::changed, this, &ProjectPage::refresh);
    refresh();
}

QLineEdit *ProjectPage::listField(const QString &key, const QString &example, const QString &name)
{
    auto *field = new QLineEdit;
    field->setPlaceholderText(tr("Such as %1, with commas between").arg(example));
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        QStringList words = field->text().split(',');
        for (QString &word : words)
            word = word.trimmed();
        words.removeAll(QString());
        if (field->isModified())
            m_document.set({key}, words.isEmpty() ? std::nullopt : std::optional(wordList(words)), name);
    });
    return field;
}

void ProjectPage::refresh()
{
    const Settings &settings = m_document.settings();
    const QStringList arcade = m_document.arcadeFolders();
    m_arcadeArt->setChecked(settings.usesArcadeArt);
    const Parameter *shapes = m_document.schema().parameter(u"shapes");
    m_arcadeShapes->setChecked(shapes && settings.values[*shapes] != shapes->byDefault);
    m_arcadePlace->setText(
        arcade.isEmpty() ? tr("Arcade was not found in this project's virtual environment.")
                         : tr("Arcade's pictures are in %1.").arg(printable(QDir::toNativeSeparators(arcade.last()))));
    m_command->setText(commandLineOf(settings.command));
    m_empty->setText(toString(settings.empty).trimmed());
    m_excluded->setText(settings.excluded.join(", "));
    m_ignored->setText(settings.ignored.keys().join(", "));
    m_objects->setText(settings.objects.join(", "));
}

} // namespace tw
