#include "editor/dialogs/new_game_dialog.h"

#include "core/catalog.h"
#include "editor/dialogs/text_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace tw {

namespace {

/// "Lava Lake!" becomes "lava-lake".
QString folderNameFor(const QString &title)
{
    static const QRegularExpression others(R"([^\p{L}\p{N}]+)");
    return title.toLower().split(others, Qt::SkipEmptyParts).join('-');
}

} // namespace

NewGameDialog::NewGameDialog(const QString &place, QWidget *parent)
    : FormDialog(tr("New Game"), parent), m_title(new QLineEdit(tr("My Game"))), m_author(new QLineEdit),
      m_game(new QComboBox), m_isPlain(new QCheckBox(tr("A plain game for a Python &course: no extra tiles or rules"))),
      m_name(new QLineEdit(folderNameFor(m_title->text()))), m_place(new QLineEdit(QDir::toNativeSeparators(place)))
{
    for (const MapType each : standardTypes())
        m_game->addItem(each.game->name.toString());
    m_place->setAccessibleName(tr("Where to keep it"));
    auto *browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    auto *row = new QHBoxLayout;
    row->addWidget(m_place, 1);
    row->addWidget(browse);
    m_author->setPlaceholderText(tr("Shown on the title screen"));
    for (QLineEdit *field : {m_title, m_author})
        field->setMaxLength(100);
    form().addRow(tr("&Title:"), m_title);
    form().addRow(tr("&Author:"), m_author);
    form().addRow(tr("&Kind:"), m_game);
    form().addRow(QString(), m_isPlain);
    form().addRow(tr("&Folder:"), m_name);
    form().addRow(tr("In:"), row);
    nameButtons(tr("Create"), tr("Cancel"));
    setMinimumWidth(520);

    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, windowTitle(), m_place->text());
            !chosen.isEmpty())
            m_place->setText(QDir::toNativeSeparators(chosen));
    });
    connect(m_title, &QLineEdit::textChanged, this, [this](const QString &title) {
        if (!m_name->isModified())
            m_name->setText(folderNameFor(title));
    });
    connect(m_game, &QComboBox::currentIndexChanged, this,
            [this] { m_isPlain->setEnabled(bool(game().type.game->newGameSettings)); });
    for (const QLineEdit *field : {m_name, m_place})
        connect(field, &QLineEdit::textChanged, this, &NewGameDialog::check);
    check();
}

NewGame NewGameDialog::game() const
{
    return {standardTypes()[m_game->currentIndex()], folder(), m_title->text().simplified(),
            m_author->text().simplified(), m_isPlain->isChecked() ? NewGameKit::Plain : NewGameKit::Whole};
}

QString NewGameDialog::folder() const
{
    return QDir::cleanPath(
        QDir(QDir::fromNativeSeparators(m_place->text())).absoluteFilePath(m_name->text().trimmed()));
}

void NewGameDialog::check()
{
    const QString name = m_name->text().trimmed();
    if (name.isEmpty() || fileNameRefusal(name))
        return refuse(fileNameRefusal(name).value_or(QString()));
    if (!QFileInfo(m_place->text()).isDir())
        return refuse(tr("There is no folder %1.").arg(m_place->text()));
    if (QFileInfo::exists(folder()) && !(QFileInfo(folder()).isDir() && QDir(folder()).isEmpty()))
        return refuse(tr("“%1” is already there. Choose another name.").arg(name));
    refuse(std::nullopt);
    remark(tr("Makes the folder %1, with a first level and a project file.").arg(QDir::toNativeSeparators(folder())));
}

} // namespace tw
