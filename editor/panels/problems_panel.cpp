#include "editor/panels/problems_panel.h"

#include "core/game/advice.h"
#include "editor/dialogs/question.h"
#include "editor/render/icons.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace tw {
namespace {

enum ProblemColumn { WhereColumn, MessageColumn, RemedyColumn };

constexpr Code impossible{"impossible"};

bool belongsInFixAll(const Diagnostic &diagnostic)
{
    return diagnostic.fix == Fix::Safe || diagnostic.fix == Fix::Risky;
}

} // namespace

ProblemsPanel::ProblemsPanel(QWidget *parent)
    : ContextPanel(parent), m_list(new QTreeWidget(this)), m_fixAll(new QPushButton(tr("Fix All"), this))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list, 1);
    layout->addWidget(m_fixAll, 0, Qt::AlignTop);
    m_list->setAccessibleName(tr("Problems"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setWordWrap(true);
    m_list->setAlternatingRowColors(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_fixAll->setFocusPolicy(Qt::TabFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    connect(m_list->header(), &QHeaderView::sectionResized, m_list, &QTreeWidget::doItemsLayout, Qt::QueuedConnection);

    const auto reveal = [this](QTreeWidgetItem *item) {
        const int index = m_list->indexOfTopLevelItem(item);
        if (index < m_entries.size() && m_entries[index].diagnostic.code != codes::badProject)
            emit context()->revealRequested(m_entries[index].diagnostic.place);
    };
    connect(m_list, &QTreeWidget::itemClicked, this, reveal);
    connect(m_list, &QTreeWidget::itemActivated, this, reveal);
    connect(m_fixAll, &QPushButton::clicked, this, &ProblemsPanel::fixAll);
}

void ProblemsPanel::attach(EditorContext &context, QObject *scope)
{
    connect(&context.analyzer(), &Analyzer::analysed, scope, [this] { refresh(); });
    connect(&context.analyzer(), &Analyzer::solutionChanged, scope, [this] { refresh(); });
    refresh();
}

QList<ProblemsPanel::Entry> ProblemsPanel::entries() const
{
    constexpr int longestQuote = 90;
    const Analysis &analysis = context()->analyzer().analysis();
    const Map &map = analysis.map;
    const bool definesTiles = map.game->schema.isAdjustable();
    QList<Entry> entries;
    for (const Diagnostic &diagnostic : analysis.diagnostics) {
        const Place &place = diagnostic.place;
        Entry entry{diagnostic,
                    place.cell ? describeCell(map, *place.cell) : tr("Line %1").arg(place.text.line + 1),
                    printable(diagnostic.message.toString()),
                    {}};
        if (const QString source = map.level.text.line(place.text.line);
            !place.cell && !isBlank(source) && diagnostic.code != codes::noStart)
            entry.text += QChar::LineSeparator + ("›  " + printable(source.left(longestQuote)));
        if (diagnostic.fix != Fix::None)
            entry.remedy = tr("Fix");
        else if (diagnostic.code == codes::unknownTile && definesTiles)
            entry.remedy = tr("Define this tile…");
        entries.append(entry);
    }
    for (const Diagnostic &mistake : analysis.projectMistakes)
        entries.append({mistake,
                        QString("%1:%2").arg(Settings::fileName).arg(mistake.place.text.line + 1),
                        printable(mistake.message.toString()),
                        {}});

    const std::optional<Solution> &solution = context()->analyzer().solution();
    if (!solution || solution->problem || !context()->analyzer().isAnalysed())
        return entries;
    if (solution->winnable == Verdict::No)
        entries.append({{impossible, map.level.placeOf({}), solution->explanation},
                        tr("Level"),
                        printable(solution->explanation.then(solution->assumptions.describe()).toString()),
                        map.game->solver->makesSuggestions ? tr("Make It Winnable") : QString()});
    for (const Diagnostic &advice : adviceOn(map, *solution)) {
        if (std::ranges::none_of(analysis.diagnostics, [&](const Diagnostic &diagnostic) {
                return diagnostic.place.cell == advice.place.cell;
            }))
            entries.append({advice, describeCell(map, *advice.place.cell), printable(advice.message.toString()), {}});
    }
    return entries;
}

void ProblemsPanel::refresh()
{
    const QList<Entry> before = std::exchange(m_entries, entries());
    m_fixAll->setVisible(std::ranges::any_of(std::as_const(m_entries), belongsInFixAll, &Entry::diagnostic));
    if (m_list->topLevelItemCount() > 0 && std::ranges::equal(before, std::as_const(m_entries), &Entry::looksLike))
        return;
    m_list->clear();
    for (int index = 0; index < sizeOf(m_entries); ++index)
        addRow(index);
    if (m_entries.isEmpty()) {
        auto *item = new QTreeWidgetItem(m_list, {QString(), tr("No problems.")});
        item->setIcon(WhereColumn, colourIcon("status/ok"));
        item->setFlags(Qt::ItemIsEnabled);
    }
}

void ProblemsPanel::addRow(int index)
{
    const Entry &entry = m_entries[index];
    auto *item = new QTreeWidgetItem(m_list, {entry.where, entry.text});
    item->setIcon(WhereColumn, iconOf(entry.diagnostic.code.severity));
    item->setData(WhereColumn, Qt::AccessibleDescriptionRole, entry.diagnostic.isError() ? tr("Error") : tr("Warning"));
    item->setToolTip(MessageColumn, asRichText(entry.text + " [" + entry.diagnostic.code.toString() + ']'));
    if (entry.remedy.isEmpty())
        return;
    auto *button = new QPushButton(entry.remedy);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleDescription(entry.text);
    // Queued, because the remedy rebuilds the list that holds the button.
    connect(button, &QPushButton::clicked, this, [this, index] { remedy(index); }, Qt::QueuedConnection);
    m_list->setItemWidget(item, RemedyColumn, button);
}

void ProblemsPanel::remedy(int index)
{
    if (index >= m_entries.size() || !context()->analyzer().isAnalysed())
        return;
    context()->toolbox().cancel();
    const Diagnostic diagnostic = m_entries[index].diagnostic;
    const Map map = context()->map();
    if (diagnostic.code == impossible)
        emit makeWinnableRequested();
    else if (diagnostic.fix == Fix::None && diagnostic.place.cell)
        emit defineTileRequested(map.grid().at(*diagnostic.place.cell));
    else if ((diagnostic.fix != Fix::Risky || confirmRisk(diagnostic)) && !context()->map().level.refusal)
        context()->document().replaceText(withFix(context()->map(), diagnostic.code, diagnostic.place.text.line),
                                          tr("Fix"));
}

void ProblemsPanel::fixAll()
{
    const QList<Diagnostic> diagnostics = diagnose(context()->map());
    const auto risky = std::ranges::find(diagnostics, Fix::Risky, &Diagnostic::fix);
    const bool takesRisk = risky != diagnostics.end() && confirmRisk(*risky);
    const Map corrected = fixed(context()->map(), [&](const Diagnostic &diagnostic) {
        return diagnostic.fix == Fix::Safe || (diagnostic.fix == Fix::Risky && takesRisk);
    });
    context()->document().replaceText(corrected.level.text, tr("Fix All"));
}

bool ProblemsPanel::confirmRisk(const Diagnostic &diagnostic)
{
    return ask(this, diagnostic.message.toString() + "\n\n" + tr("Your game may rely on the file as it is. Change it?"),
               {{tr("Change It")}}, tr("Leave It"))
        .has_value();
}

} // namespace tw
