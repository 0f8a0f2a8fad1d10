#include "editor/widgets/background_box.h"

#include "core/settings/built_in_art.h"
#include "core/text/encoding.h"
#include "editor/render/sprites.h"

#include <QColorDialog>
#include <QPointer>

namespace tw {

BackgroundBox::BackgroundBox(const QString &noneLabel, std::function<QString()> pickPicture, QWidget *parent)
    : QComboBox(parent), m_pickPicture(std::move(pickPicture))
{
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setIconSize({36, 18});
    addItem(noneLabel, QString());
    for (const auto &[name, background] : builtInBackgrounds()) {
        const QImage picture = renderSvg("backgrounds/" + background.scene, 2 * iconSize());
        addItem(QPixmap::fromImage(picture), name.toString(), background.scene);
    }
    m_colourIndex = count();
    addItems({tr("A colour…"), tr("A picture…")});
    connect(this, &QComboBox::activated, this, &BackgroundBox::choose);
}

void BackgroundBox::display(const QString &value)
{
    m_value = value;
    const std::optional<Background> named = backgroundNamed(value);
    const bool isColour = named && named->isPlain();
    const bool isPicture = !named && !value.isEmpty();
    QPixmap swatch(iconSize());
    swatch.fill(QColor(isColour ? named->colour : 0));
    setItemIcon(m_colourIndex, isColour ? QIcon(swatch) : QIcon());
    setItemText(m_colourIndex + 1, isPicture ? printable(value.section('/', -1)) + "…" : tr("A picture…"));
    if (isColour || isPicture)
        setCurrentIndex(m_colourIndex + int(isPicture));
    else
        setCurrentIndex(named ? findData(named->scene) : 0);
}

void BackgroundBox::choose(int index)
{
    // A form may be rebuilt while a dialog is open.
    const QPointer self(this);
    QString value = itemData(index).toString();
    if (index == m_colourIndex) {
        const QColor colour = QColorDialog::getColor(QColor(m_value), window());
        value = colour.isValid() ? colour.name() : QString();
    } else if (index > m_colourIndex) {
        value = m_pickPicture();
    }
    if (!self)
        return;
    const bool isCancelled = index >= m_colourIndex && value.isEmpty();
    display(isCancelled ? m_value : value);
    if (!isCancelled)
        emit chosen(value);
}

} // namespace tw
