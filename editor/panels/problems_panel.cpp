#include "editor/panels/problems_panel.h"

#include "core/catalog.h"
#include "editor/dialogs/question.h"
#include "editor/render/icons.h"
#include "editor/tools/editor_context.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/metrics.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>

namespace tw {

ProblemsPanel::ProblemsPanel(const Project &project, QWidget *parent)
    : ContextPanel(parent), m_project(project), m_scope(new QComboBox), m_allClear(quietLabel(tr("None"))),
      m_fixAll(new QPushButton(tr("Fix All"))), m_list(new QListWidget)
{
    m_scope->setAccessibleName(tr("Whose problems"));
    m_scope->addItems({tr("This level"), tr("Whole project")});
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    m_list->hide();
    for (QWidget *control : std::initializer_list<QWidget *>{m_scope, m_fixAll, m_list})
        control->setFocusPolicy(Qt::TabFocus);

    auto *header = new QHBoxLayout;
    header->setContentsMargins(metrics::gap, 0, metrics::gap, metrics::smallGap);
    header->addWidget(m_scope);
    header->addStretch();
    header->addWidget(m_allClear);
    header->addWidget(m_fixAll);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_list, 1);
    layout->addStretch();

    // Queued, because these may rebuild the list.
    const auto activateIndex = [this](const QModelIndex &index) { activate(index.row()); };
    connect(m_list, &QAbstractItemView::clicked, this, activateIndex, Qt::QueuedConnection);
    connect(m_list, &QAbstractItemView::activated, this, activateIndex, Qt::QueuedConnection);
    connect(m_list, &QWidget::customContextMenuRequested, this, &ProblemsPanel::showMenu);
    connect(m_fixAll, &QPushButton::clicked, this, &ProblemsPanel::fixAll);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &ProblemsPanel::refresh);
    connect(&project, &Project::levelsChanged, this, [this] {
        if (showsProject())
            refresh();
    });
}

void ProblemsPanel::attach(EditorContext &context, QObject *scope)
{
    connect(&context.analyzer(), &Analyzer::analysed, scope, [this] { refresh(); });
    connect(&context.analyzer(), &Analyzer::solutionChanged, scope, [this] { refresh(); });
    refresh();
}

bool ProblemsPanel::showsProject() const
{
    return m_scope->currentIndex() == 1;
}

QList<Problem> ProblemsPanel::currentProblems() const
{
    const Analyzer &analyzer = context()->analyzer();
    const Analysis &analysis = analyzer.analysis();
    QList<Problem> problems = problemsOf(analysis.map, analysis.diagnostics + analysis.projectMistakes);
    if (!analyzer.solution() || !analyzer.isAnalysed())
        return problems;
    for (const Problem &advice : problemsOf(analysis.map, *analyzer.solution())) {
        const auto isThere = [&](const Diagnostic &other) { return other.place.cell == advice.diagnostic.place.cell; };
        if (advice.diagnostic.isError() || std::ranges::none_of(analysis.diagnostics, isThere))
            problems.append(advice);
    }
    return problems;
}

QString ProblemsPanel::remedyFor(const Diagnostic &diagnostic) const
{
    const Game &game = *context()->map().game;
    if (diagnostic.fix != Fix::None)
        return tr("Fix");
    if (diagnostic.code == codes::unknownTile && game.schema.isAdjustable())
        return tr("Define this tile…");
    return diagnostic.code == impossibleLevel && game.solver->makesSuggestions ? tr("Make It Winnable") : QString();
}

QList<ProblemsPanel::Row> ProblemsPanel::rowsOf(const QList<Problem> &problems, const QString &level) const
{
    constexpr qsizetype fewestFolded = 3;
    QList<QList<Problem>> kinds;
    for (const Problem &problem : problems) {
        const auto kind = std::ranges::find(kinds, problem.diagnostic.code,
                                            [](const QList<Problem> &each) { return each.first().diagnostic.code; });
        (kind == kinds.end() ? kinds.emplaceBack() : *kind).append(problem);
    }
    std::ranges::stable_partition(kinds, [](const QList<Problem> &kind) { return kind.first().diagnostic.isError(); });

    QList<Row> rows;
    for (const QList<Problem> &kind : std::as_const(kinds)) {
        Row fold{Row::Kind::Repeats, {}, kind.first().diagnostic, level};
        const bool isFolded = kind.size() >= fewestFolded && !m_unfolded.contains(fold.foldKey());
        for (const Problem &problem : isFolded ? kind.first(1) : kind) {
            rows.append({Row::Kind::Problem, problem.text, problem.diagnostic, level});
            if (const QString label = level.isEmpty() ? remedyFor(problem.diagnostic) : QString(); !label.isEmpty())
                rows.append({Row::Kind::Remedy, label, problem.diagnostic});
        }
        fold.text =
            isFolded ? Message::tr("%n more of this kind", nullptr, sizeOf(kind) - 1).toString() : tr("Show fewer");
        if (kind.size() >= fewestFolded)
            rows.append(fold);
    }
    return rows;
}

QList<ProblemsPanel::Row> ProblemsPanel::projectRows() const
{
    constexpr qsizetype mostRows = 300;
    QList<LevelSummary> levels = m_project.levels();
    levels.removeIf([](const LevelSummary &level) { return level.isSetAside || level.problems.isEmpty(); });
    std::ranges::stable_partition(levels, [](const LevelSummary &level) {
        return level.errors > 0 || level.winnability == Winnability::Impossible;
    });
    QList<Row> rows;
    for (qsizetype index = 0; index < levels.size(); ++index) {
        if (rows.size() > mostRows)
            return rows << Row{Row::Kind::Level,
                               Message::tr("And %n more level(s)", nullptr, int(levels.size() - index)).toString()};
        const QString &path = levels.at(index).path;
        rows.append({Row::Kind::Level, printable(QDir(m_project.folder()).relativeFilePath(path)), {}, path});
        rows += rowsOf(levels.at(index).problems, path);
    }
    return rows;
}

void ProblemsPanel::refresh()
{
    if (!context())
        return;
    const QList<Problem> own = currentProblems();
    const QList<Row> before = std::exchange(m_rows, showsProject() ? projectRows() : rowsOf(own, {}));
    m_fixAll->setVisible(!showsProject() && std::ranges::any_of(own, [](const Problem &problem) {
        return problem.diagnostic.fix == Fix::Safe || problem.diagnostic.fix == Fix::Risky;
    }));
    if (before == m_rows)
        return;
    const int scrolled = m_list->verticalScrollBar()->value();
    const int current = m_list->hasFocus() ? m_list->currentRow() : -1;
    m_list->clear();
    for (int index = 0; index < sizeOf(m_rows); ++index)
        addItem(index);
    m_list->setVisible(!isEmpty());
    m_allClear->setVisible(isEmpty());
    m_list->doItemsLayout();
    m_list->setCurrentRow(current);
    m_list->verticalScrollBar()->setValue(scrolled);
}

void ProblemsPanel::addItem(int index)
{
    const Row &row = m_rows.at(index);
    auto *item = new QListWidgetItem(row.text, m_list);
    QFont bold = font();
    bold.setBold(true);
    switch (row.kind) {
    case Row::Kind::Level:
        return item->setFont(bold);
    case Row::Kind::Problem:
        item->setIcon(iconOf(row.diagnostic.code.severity));
        item->setData(Qt::AccessibleDescriptionRole, row.diagnostic.isError() ? tr("Error") : tr("Warning"));
        return item->setToolTip(row.diagnostic.code.toString());
    case Row::Kind::Repeats:
        return item->setIcon(toolIcon(m_unfolded.contains(row.foldKey()) ? "chevron-up" : "chevron-down"));
    case Row::Kind::Remedy:
        break;
    }
    auto *holder = new QWidget;
    auto *button = new QPushButton(row.text);
    button->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QHBoxLayout(holder);
    layout->setContentsMargins(metrics::largeGap, 2, 0, metrics::smallGap);
    layout->addWidget(button, 0, Qt::AlignLeft);
    connect(button, &QPushButton::clicked, this, [this, index] { activate(index); }, Qt::QueuedConnection);
    item->setText({});
    item->setData(Qt::AccessibleTextRole, row.text);
    item->setSizeHint({0, holder->sizeHint().height()});
    m_list->setItemWidget(item, holder);
}

void ProblemsPanel::activate(int index)
{
    const Row row = m_rows.value(index, {Row::Kind::Level});
    if (row.kind == Row::Kind::Remedy) {
        remedy(row.diagnostic);
    } else if (row.kind == Row::Kind::Repeats) {
        if (!m_unfolded.remove(row.foldKey()))
            m_unfolded.insert(row.foldKey());
        refresh();
    } else if (!row.level.isEmpty()) {
        emit revealRequested(row.level, row.kind == Row::Kind::Level ? Place{.cell = Cell()} : row.diagnostic.place);
    } else if (row.kind == Row::Kind::Problem && row.diagnostic.code != codes::badProject) {
        emit context()->revealRequested(row.diagnostic.place);
    }
}

void ProblemsPanel::showMenu(QPoint point)
{
    const int index = m_list->indexAt(point).row();
    const Row row = m_rows.value(index, {Row::Kind::Level});
    if (row.kind != Row::Kind::Problem)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Show the Place"), this, [this, index] { activate(index); });
    if (const QString label = remedyFor(row.diagnostic); !label.isEmpty() && row.level.isEmpty())
        menu->addAction(label, this, [this, row] { remedy(row.diagnostic); });
    menu->addAction(tr("Copy"), this, [row] {
        QApplication::clipboard()->setText(QString(row.text).replace(QChar::LineSeparator, '\n'));
    });
    if (const QString code = row.diagnostic.code.toString();
        isKnownCode(code) && row.diagnostic.code != codes::badProject)
        menu->addAction(tr("Ignore This Kind in the Project"), this, [this, code] { emit ignoreRequested(code); });
    menu->popup(m_list->viewport()->mapToGlobal(point));
}

void ProblemsPanel::remedy(const Diagnostic &diagnostic)
{
    if (!context()->analyzer().isAnalysed())
        return;
    context()->toolbox().cancel();
    if (diagnostic.code == impossibleLevel)
        emit makeWinnableRequested();
    else if (diagnostic.fix == Fix::None && diagnostic.place.cell)
        emit defineTileRequested(context()->map().grid().at(*diagnostic.place.cell));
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
