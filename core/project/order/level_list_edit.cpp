#include "core/project/order/level_list_edit.h"

#include "core/catalog.h"
#include "core/files/address.h"
#include "core/settings/settings_edit.h"
#include "core/settings/settings_reader.h"
#include "core/text/source/list_edit.h"

#include <QFileInfo>

namespace tw {

/// The list as it is in its file, and its items as they are to be.
class LevelListEdit::List
{
public:
    static Result<List> of(const QString &level, const LoadContext &context)
    {
        const Address address = Address::of(level).value_or(Address{level, {}});
        const auto text = context.files.read(address.file);
        if (!text)
            return text.failure().message;
        const auto program = address.scan(text->bytes());
        const source::NamedLiteral *literal = program->find(address.name);
        if (!literal || !literal->list)
            return describeVariable(level);
        return List(address, *text, program, *literal, context);
    }

    const source::NamedLiteral &literal() const { return m_literal; }
    QList<source::NewItem> &items() { return m_items; }

    /// The level's own item, with another literal in it.
    QByteArray itemWith(const QByteArray &literal) const
    {
        const int begin = m_literal.list->begin + m_list.items[size_t(m_literal.index)].whole.begin;
        return QByteArray(m_items[m_literal.index].text)
            .replace(m_literal.range.begin - begin, m_literal.range.size(), literal);
    }

    Result<Plan> plan(std::optional<qsizetype> shown) const
    {
        if (m_items.isEmpty())
            return Message::tr("This is the last level of its list, which your code may need.");
        if (m_literal.isCountFixed && m_items.size() != std::ssize(m_list.items))
            return Message::tr("Your code declares how many levels this list has. Change it there.");
        const Result<QByteArray> bytes = m_program->replacing(*m_literal.list, withItems(m_list, m_bytes, m_items));
        const Result<Text> after = bytes ? Text::fromBytes(*bytes) : bytes.failure();
        if (!after)
            return Message::tr("Cannot write %1: %2.").arg(m_address.file).arg(after.failure());

        Plan plan{{{m_address.file, m_address.file, m_text, *after}}, shown ? addressAt(*shown) : QString()};
        Moves moves;
        for (int old = 0; old < sizeOf(m_list.items); ++old) {
            const auto item = std::ranges::find(m_items, old, &source::NewItem::old);
            if (item - m_items.begin() != old || item == m_items.end())
                moves.insert(addressAt(old), item == m_items.end() ? QString() : addressAt(item - m_items.begin()));
        }
        plan.disturbed = moves.keys();
        const Result<FileChanges> ofSettings = settingsFollowing(moves);
        if (!ofSettings)
            return ofSettings.failure();
        plan.changes += *ofSettings;
        return plan;
    }

private:
    List(Address address, Text text, std::shared_ptr<const source::SourceFile> program, source::NamedLiteral literal,
         LoadContext context)
        : m_address(std::move(address)), m_text(std::move(text)), m_program(std::move(program)),
          m_literal(std::move(literal)), m_context(std::move(context)),
          m_bytes(m_literal.list->in(m_program->bytes()).toByteArray())
    {
        source::Lexer lexer(m_bytes, m_program->language());
        m_list = readValue(lexer);
        for (const source::Value &item : m_list.items)
            m_items.append({item.whole.in(m_bytes).toByteArray(), item.index});
    }

    QString addressAt(qsizetype index) const
    {
        const QString &name = m_address.name;
        const qsizetype open = name.lastIndexOf('[');
        return Address{m_address.file,
                       name.first(open + 1) + QString::number(index) + name.sliced(name.indexOf(']', open))}
            .toPath();
    }

    /// The project file names levels by their indices, for their starts, their order and their exclusion.
    Result<FileChanges> settingsFollowing(const Moves &moves) const
    {
        const Settings settings{.path = projectFileFor(m_address.file, m_context)};
        const auto before = m_context.files.read(settings.path);
        const auto root = YamlNode::parse(before ? before->lines() : QStringList());
        if (!before || !root)
            return FileChanges();
        Moves names;
        for (const auto &[from, to] : moves.asKeyValueRange())
            names.insert(settings.nameOf(from), to.isEmpty() ? to : settings.nameOf(to));

        QList<YamlChange> removals;
        QList<YamlChange> additions;
        for (const YamlNode &start : findCaseless(*root, u"start").children()) {
            if (!names.contains(start.key()))
                continue;
            const QList<int> place =
                SettingsReader({}, {}).numbersOf(start, {0, 0}, 0, limits::side).value_or(QList{0, 0});
            removals.append({YamlChange::Kind::Remove, {"start", start.key()}});
            if (const QString name = names[start.key()]; !name.isEmpty())
                additions.append({YamlChange::Kind::Set, {"start", name}, numberList(place)});
        }
        Result<Text> after = editSettings(*before, removals + additions);
        for (const QString key : {"levels", "exclude"}) {
            QList<YamlListItem> items;
            bool isTouched = false;
            for (const YamlNode &item : findCaseless(*root, key).children()) {
                isTouched |= names.contains(item.value());
                if (const QString name = names.value(item.value(), item.value()); !name.isEmpty())
                    items.append({name, item.indexInParent()});
            }
            if (after && isTouched)
                after = rearrangeSettingsList(*after, key, items);
        }
        if (!after)
            return after.failure();
        const FileChange change{settings.path, settings.path, *before, *after};
        return change.rewrites() ? FileChanges{change} : FileChanges();
    }

    Address m_address;
    Text m_text;
    std::shared_ptr<const source::SourceFile> m_program;
    source::NamedLiteral m_literal;
    LoadContext m_context;
    QByteArray m_bytes; ///< of the list
    source::Value m_list;
    QList<source::NewItem> m_items;
};

Message LevelListEdit::describeVariable(const QString &level)
{
    return Message::tr("Your code uses “%1” by its name. Add, rename and remove such levels in your code editor.")
        .arg(QFileInfo(level).fileName());
}

bool LevelListEdit::givesOrder() const
{
    const Result<Map> map = openMap(m_level, m_context);
    return map && map->settings.levels.isEmpty() && List::of(m_level, m_context);
}

Result<LevelListEdit::Plan> LevelListEdit::add() const
{
    Result<List> list = List::of(m_level, m_context);
    const Result<Map> model = list ? openMap(m_level, m_context) : list.failure();
    if (!model)
        return model.failure();
    if (model->level.refusal)
        return model->level.refusal->message;
    const Map fresh = newLevel(model->type(), model->grid().size(), m_level, m_context, {*model});
    const int index = list->literal().index + 1;
    list->items().insert(index, {list->itemWith(fresh.level.text.bytes())});
    return list->plan(index);
}

Result<LevelListEdit::Plan> LevelListEdit::duplicate() const
{
    Result<List> list = List::of(m_level, m_context);
    if (!list)
        return list.failure();
    const int index = list->literal().index;
    list->items().insert(index + 1, {list->items()[index].text});
    return list->plan(index + 1);
}

Result<LevelListEdit::Plan> LevelListEdit::remove() const
{
    Result<List> list = List::of(m_level, m_context);
    if (!list)
        return list.failure();
    list->items().removeAt(list->literal().index);
    return list->plan(std::nullopt);
}

Result<LevelListEdit::Plan> LevelListEdit::move(Side side, const QString &anchor) const
{
    Result<List> list = List::of(m_level, m_context);
    if (!list)
        return list.failure();
    const Result<List> other = List::of(anchor, m_context);
    if (!other || fileOf(anchor) != fileOf(m_level) || other->literal().list != list->literal().list)
        return Message::tr("A level can only be moved within its own list.");
    const int from = list->literal().index;
    const int place = other->literal().index + int(side == Side::After);
    const int to = place - int(place > from);
    list->items().move(from, to);
    return list->plan(to);
}

} // namespace tw
