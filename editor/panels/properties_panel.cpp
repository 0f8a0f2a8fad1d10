#include "editor/panels/properties_panel.h"

#include "core/files/paths.h"
#include "core/game/header/header_objects.h"
#include "core/project/order/link_spelling.h"
#include "editor/render/icons.h"
#include "editor/widgets/background_box.h"
#include "editor/widgets/fields.h"
#include "editor/widgets/metrics.h"

#include <QAction>
#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>
#include <QWheelEvent>

namespace tw {
namespace {

constexpr int mostProperties = 60;
constexpr auto shownValue = "shownValue";

QList<Property> propertiesOf(const Map &map, std::optional<Cell> cell)
{
    return map.headerFeatures().properties ? map.headerFeatures().properties->list(map, cell).mid(0, mostProperties)
                                           : QList<Property>();
}

auto setterAt(std::optional<Cell> cell)
{
    return [cell](const Map &map, const QString &key, const QString &value) {
        return map.headerFeatures().properties->set(map, cell, key, value);
    };
}

auto objectSetterAt(Cell cell)
{
    return [cell](const Map &map, const QString &key, const QString &value) -> Result<Edit> {
        const std::optional<HeaderObject> object = headerObjectAt(map, cell);
        return object ? setObjectProperty(map, *object, key, value) : Edit();
    };
}

QColor colourIn(const QString &text)
{
    const auto part = [&](int index) { return std::clamp(text.section(',', index, index).toInt(), 0, 255); };
    return {part(0), part(1), part(2)};
}

QString pickColour(QWidget *parent, const QString &old)
{
    const QColor colour = QColorDialog::getColor(colourIn(old), parent);
    return colour.isValid() ? QString("%1,%2,%3").arg(colour.red()).arg(colour.green()).arg(colour.blue()) : QString();
}

/// Whether the user has typed in the field. If so, its own history is cleared, since the map's takes over.
bool takeTyping(QLineEdit &field)
{
    if (!field.isModified())
        return false;
    const int cursor = field.cursorPosition();
    field.setText(field.text());
    field.setCursorPosition(cursor);
    return true;
}

QLabel *plainLabel(const QString &text)
{
    constexpr int longestLabel = 40;
    auto *label = new QLabel(printable(text.left(longestLabel)));
    label->setTextFormat(Qt::PlainText);
    return label;
}

} // namespace

PropertiesPanel::PropertiesPanel(QWidget *parent) : ContextPanel(parent), m_scroll(new QScrollArea(this))
{
    setContent(m_scroll);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    connect(
        qApp, &QApplication::focusChanged, this,
        [this] {
            if (context())
                refresh();
        },
        Qt::QueuedConnection);
}

void PropertiesPanel::attach(EditorContext &context, QObject *scope)
{
    connect(&context.analyzer(), &Analyzer::analysed, scope, [this] { readLevel(); });
    connect(&context.toolContext(), &ToolContext::cursorMoved, scope, [this] { refresh(); });
    m_shape.clear();
    readLevel();
}

void PropertiesPanel::readLevel()
{
    const Map &map = context()->map();
    m_level = {map.game->name.toString(), propertiesOf(map, std::nullopt), setterAt(std::nullopt)};
    m_level.properties.prepend({{}, Message::tr("Size"), Property::Kind::Fixed, describeSize(map.grid().size())});
    refresh();
}

QList<PropertiesPanel::Section> PropertiesPanel::sections() const
{
    const Map &map = context()->map();

    QList<Section> sections{m_level};

    const Cell cell = context()->toolContext().cursor();
    if (const QList<Property> ofCell = propertiesOf(map, cell); !ofCell.isEmpty())
        sections.append({map.tiles().nameOf(map.grid().at(cell)).toString() + ' ' + describeCell(map, cell), ofCell,
                         setterAt(cell)});
    if (const std::optional<HeaderObject> object = headerObjectAt(map, cell))
        sections.append({tr("Object at %1").arg(describeCell(map, cell)),
                         objectProperties(map, *object).mid(0, mostProperties), objectSetterAt(cell)});
    return sections;
}

void PropertiesPanel::refresh()
{
    const QList<Section> all = sections();
    QWidget *focus = QApplication::focusWidget();
    const QString focusedKey = m_editors.key(focus);
    bool keepsFocusedRow = false;
    QString shape;
    for (const Section &section : all) {
        shape += section.title;
        for (const Property &property : section.properties) {
            keepsFocusedRow |= section.title + property.key == focusedKey;
            shape += '\n' + property.key + property.label.toString();
            for (const Property::Choice &choice : property.choices)
                shape += choice.label.toString();
            shape += property.kind == Property::Kind::Fixed ? property.value : QString();
        }
    }
    // A new form must not lose what is being typed, nor send the next letters to the canvas, as commands.
    const QLineEdit *field = focusedKey.isEmpty() ? nullptr : lineEditOf(focus);
    const bool mustWait = field && (field->isModified() || !keepsFocusedRow);
    const bool isRebuilt = shape != m_shape && (m_shape.isEmpty() || !mustWait);
    const Qt::FocusReason refocus = field && field->hasSelectedText() ? Qt::TabFocusReason : Qt::OtherFocusReason;
    if (isRebuilt) {
        m_shape = shape;
        rebuild(all);
    }
    for (const Section &section : all) {
        for (const Property &property : section.properties) {
            if (QWidget *editor = m_editors.value(section.title + property.key))
                showValue(*editor, property.value);
        }
    }
    if (isRebuilt && keepsFocusedRow)
        m_editors.value(focusedKey)->setFocus(refocus);
}

void PropertiesPanel::showValue(QWidget &editor, const QString &value)
{
    if (editor.property(shownValue) == value)
        return;
    editor.setProperty(shownValue, value);
    if (auto *background = qobject_cast<BackgroundBox *>(&editor))
        return background->display(value);
    auto *box = qobject_cast<QComboBox *>(&editor);
    QLineEdit *field = lineEditOf(&editor);
    if (field && (field->isModified() || field->text() == value))
        return;
    if (box)
        box->setCurrentIndex(box->findData(value));
    if (field)
        field->setText(value);
}

void PropertiesPanel::rebuild(const QList<Section> &sections)
{
    m_editors.clear();
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setContentsMargins(metrics::gap, metrics::smallGap, metrics::gap, metrics::smallGap);
    form->setSpacing(metrics::smallGap + 2);
    for (const Section &section : sections) {
        QLabel *title = plainLabel(section.title);
        QFont bold = title->font();
        bold.setBold(true);
        title->setFont(bold);
        form->addRow(title);
        for (const Property &property : section.properties) {
            QWidget *editor = editorFor(property, section.set);
            m_editors.insert(section.title + property.key, editor);
            editor->setAccessibleName(property.label.toString());
            QLabel *label = plainLabel(property.label.toString());
            label->setIndent(property.depth * (metrics::gap + metrics::smallGap));
            form->addRow(label, editor);
        }
    }
    // The old form may be in the middle of sending the edit that led here.
    if (QWidget *old = m_scroll->takeWidget())
        old->deleteLater();
    m_scroll->setWidget(page);
}

QString PropertiesPanel::pickFile(const QString &old)
{
    const Map map = context()->map();
    const QString file = QFileDialog::getOpenFileName(this, tr("Choose a Picture"),
                                                      findFrom({}, map.path, old).value_or(QFileInfo(map.path).path()),
                                                      tr("Pictures (*.png *.jpg *.jpeg *.xpm *.svg);;All files (*)"));
    if (file.isEmpty())
        return {};
    QStringList names;
    for (const Property &property : std::as_const(m_level.properties)) {
        if (property.kind == Property::Kind::File && !property.value.isEmpty())
            names.append(property.value);
    }
    const Result<QString> name = adoptFile(map, file, names);
    Document &document = context()->document();
    if (!name) {
        document.notify({name.failure().toString()});
        return {};
    }
    if (identityOf(findFrom({}, map.path, *name).value_or(file)) != identityOf(file)) {
        // After the edit, which would dismiss it.
        const QString text = tr("The file was copied into the project, as %1.").arg(*name);
        QTimer::singleShot(0, &document, [&document, text] { document.notify({text, {}, colourIcon("status/ok")}); });
    }
    return *name;
}

/// Fills the field in from a dialog, as if the user had typed.
QAction *PropertiesPanel::pickerFor(Property::Kind kind, QLineEdit &field)
{
    const bool isColour = kind == Property::Kind::Colour;
    auto *action = new QAction(toolIcon("folder"), isColour ? tr("Choose a Colour…") : tr("Choose a File…"), &field);
    action->setShortcut(Qt::ALT | Qt::Key_Down);
    action->setShortcutContext(Qt::WidgetShortcut);
    if (isColour) {
        connect(&field, &QLineEdit::textChanged, action, [action](const QString &text) {
            QPixmap swatch(metrics::smallIcon, metrics::smallIcon);
            swatch.fill(colourIn(text));
            action->setIcon(swatch);
        });
    }
    connect(action, &QAction::triggered, this, [this, isColour, target = QPointer(&field)] {
        const QString value = isColour ? pickColour(this, target->text()) : pickFile(target->text());
        if (!target || value.isEmpty())
            return;
        target->setText(value);
        target->setModified(true);
        emit target->editingFinished();
    });
    return action;
}

QWidget *PropertiesPanel::editorFor(const Property &property, const Setter &setter)
{
    Document *document = &context()->document();
    const auto set = [document, setter, property](QWidget *editor, const QString &value) {
        if (editor->property(shownValue) == value)
            return;
        editor->setProperty(shownValue, value);
        document->apply(setter(document->committed(), property.key, value),
                        tr("Set %1").arg(property.label.toString()));
    };
    if (property.kind == Property::Kind::Fixed)
        return plainLabel(property.value);
    if (property.kind == Property::Kind::Background) {
        auto *box = new BackgroundBox(tr("The game's"), [this] { return pickFile({}); });
        connect(box, &BackgroundBox::chosen, document, [set, box](const QString &value) { set(box, value); });
        return box;
    }
    if (property.choices.isEmpty()) {
        auto *field = new QLineEdit;
        connect(field, &QLineEdit::editingFinished, document, [set, field] {
            if (takeTyping(*field))
                set(field, field->text());
        });
        if (property.kind != Property::Kind::Text)
            field->addAction(pickerFor(property.kind, *field), QLineEdit::TrailingPosition);
        return field;
    }

    auto *box = new QComboBox;
    box->setFocusPolicy(Qt::StrongFocus);
    if (property.kind == Property::Kind::Text)
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Property::Choice &choice : property.choices)
        box->addItem(choice.label.toString(), choice.value);

    connect(box, &QComboBox::activated, document, [set, box] { set(box, box->currentData().toString()); });
    if (property.kind == Property::Kind::Text) {
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);

        connect(box->lineEdit(), &QLineEdit::editingFinished, document, [set, box] {
            if (takeTyping(*box->lineEdit()))
                set(box, box->currentText());
        });
    }
    return box;
}

} // namespace tw
