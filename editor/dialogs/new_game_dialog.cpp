#include "editor/dialogs/new_game_dialog.h"

#include "core/catalog.h"
#include "editor/dialogs/text_dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tw {

NewGameDialog::NewGameDialog(const QString &place, QWidget *parent)
    : FormDialog(tr("New Game"), parent), m_name(new QLineEdit(tr("my-game"))), m_game(new QComboBox),
      m_place(new QLineEdit(QDir::toNativeSeparators(place)))
{
    for (const MapType each : standardTypes())
        m_game->addItem(each.game->name.toString());
    m_place->setAccessibleName(tr("Where to keep it"));
    auto *browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    auto *row = new QHBoxLayout;
    row->addWidget(m_place, 1);
    row->addWidget(browse);
    form().addRow(tr("&Name:"), m_name);
    form().addRow(tr("&Kind:"), m_game);
    form().addRow(tr("In:"), row);
    nameButtons(tr("Create"), tr("Cancel"));
    setMinimumWidth(520);

    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, windowTitle(), m_place->text());
            !chosen.isEmpty())
            m_place->setText(QDir::toNativeSeparators(chosen));
    });
    for (const QLineEdit *field : {m_name, m_place})
        connect(field, &QLineEdit::textChanged, this, &NewGameDialog::check);
    check();
}

MapType NewGameDialog::type() const
{
    return standardTypes()[m_game->currentIndex()];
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
