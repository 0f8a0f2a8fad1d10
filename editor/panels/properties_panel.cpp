#include "editor/panels/properties_panel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QWheelEvent>

namespace tw {
namespace {

constexpr int mostProperties = 60;

/// Leaves the wheel to the panel, so that scrolling never edits the map.
class ChoiceBox final : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

QLabel *plainLabel(const QString &text)
{
    constexpr int longestLabel = 40;
    auto *label = new QLabel(printable(text.left(longestLabel)));
    label->setTextFormat(Qt::PlainText);
    return label;
}

} // namespace

PropertiesPanel::PropertiesPanel(QWidget *parent) : DeskPanel(parent), m_scroll(new QScrollArea(this))
{
    setContent(m_scroll);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
}

void PropertiesPanel::attach(Desk &desk, QObject *scope)
{
    connect(&desk.inspector(), &Inspector::analysed, scope, [this] { readLevel(); });
    connect(&desk.kit(), &Kit::cursorMoved, scope, [this] { refresh(); });
    m_shown.clear();
    readLevel();
}

void PropertiesPanel::readLevel()
{
    const Map &map = desk()->map();
    m_level = {map.game->name.toString(), std::nullopt,
               map.game->rules.properties(map, std::nullopt).mid(0, mostProperties)};
    m_level.properties.prepend({{}, Message::tr("Size"), Property::Kind::Fixed, describeSize(map.grid().size())});
    refresh();
}

QList<PropertiesPanel::Section> PropertiesPanel::sections() const
{
    const Map &map = desk()->map();
    const Rules &rules = map.game->rules;
    QList<Section> sections{m_level};

    const Cell cell = desk()->kit().cursor();
    if (const QList<Property> ofCell = rules.properties(map, cell); !ofCell.isEmpty())
        sections.append({rules.tileSet(map).nameOf(map.grid().at(cell)).toString() + ' ' + describeCell(map, cell),
                         cell, ofCell.mid(0, mostProperties)});
    return sections;
}

void PropertiesPanel::refresh()
{
    const QList<Section> all = sections();
    QString content;
    for (const Section &section : all) {
        content += section.title;
        for (const Property &property : section.properties)
            content +=
                '\n' + property.label.toString() + '\n' + property.value + QString::number(property.choices.size());
    }
    if (std::exchange(m_shown, content) == content)
        return;

    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setContentsMargins(4, 4, 4, 4);
    form->setSpacing(4);
    for (const Section &section : all) {
        QLabel *title = plainLabel(section.title);
        QFont bold = title->font();
        bold.setBold(true);
        title->setFont(bold);
        form->addRow(title);
        for (const Property &property : section.properties) {
            QWidget *editor = editorFor(property, section.cell);
            editor->setAccessibleName(property.label.toString());
            form->addRow(plainLabel(property.label.toString()), editor);
        }
    }
    // The old form may be in the middle of sending the edit that led here.
    if (QWidget *old = m_scroll->takeWidget())
        old->deleteLater();
    m_scroll->setWidget(page);
}

QWidget *PropertiesPanel::editorFor(const Property &property, std::optional<Cell> cell)
{
    Document *document = &desk()->document();
    const auto set = [document, cell, property](const QString &value) {
        if (value != property.value)
            document->apply(intent::SetProperty{cell, property.key, value},
                            tr("Set %1").arg(property.label.toString()));
    };
    if (property.kind == Property::Kind::Fixed)
        return plainLabel(property.value);
    if (property.choices.isEmpty()) {
        auto *field = new QLineEdit(property.value);
        connect(field, &QLineEdit::editingFinished, document, [set, field] {
            if (field->isModified())
                set(field->text());
            field->setModified(false);
        });
        return field;
    }

    auto *box = new ChoiceBox;
    box->setFocusPolicy(Qt::StrongFocus);
    if (property.kind == Property::Kind::Text)
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Property::Choice &choice : property.choices)
        box->addItem(choice.label.toString(), choice.value);
    box->setCurrentIndex(box->findData(property.value));
    connect(box, &QComboBox::activated, document, [set, box] { set(box->currentData().toString()); });
    if (property.kind == Property::Kind::Text) {
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setEditText(property.value);
        connect(box->lineEdit(), &QLineEdit::editingFinished, document, [set, box] {
            if (box->lineEdit()->isModified())
                set(box->currentText());
            box->lineEdit()->setModified(false);
        });
    }
    return box;
}

} // namespace tw
