#include "ui/pages/hardware_page.h"

#include "core/base/translation.h"
#include "core/cluster/description.h"
#include "core/planner/what_if.h"
#include "ui/background.h"
#include "ui/cluster_finder.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/segment_button.h"
#include "ui/widgets/text_table.h"
#include "ui/widgets/tier_chart.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace jobfit::ui {
namespace {

constexpr qsizetype nearestCount = 6;
constexpr int widthForTwoColumns = 1240;

} // namespace

HardwarePage::HardwarePage(Planner& planner, const ClusterFinder& finder)
    : StepPage(planner, {}, {}), m_finder(finder) {}

QWidget* HardwarePage::build(QVBoxLayout& body) {
    m_chart = new TierChart;
    m_table = new TextTable(Tr::tr("Tiers, and the share of each that the job needs"));
    m_table->setObjectName("tiers");
    m_remarks = hintLabel();
    m_showAll = new QCheckBox;
    m_showAll->setObjectName("showAll");
    connect(m_showAll, &QCheckBox::toggled, this, &HardwarePage::follow);
    connect(m_chart, &TierChart::barClicked, this, &HardwarePage::chooseRow);
    connect(m_table, &QTableWidget::currentCellChanged, this, [this](int row, int, int previousRow, int) {
        if (row != previousRow)
            chooseRow(row);
    });

    auto* chartColumn = new QVBoxLayout;
    chartColumn->setSpacing(6);
    chartColumn->addLayout(resourceSwitch());
    chartColumn->addWidget(m_chart);
    chartColumn->addWidget(m_remarks);
    chartColumn->addWidget(diagnosticList());
    chartColumn->addStretch();
    auto* tableColumn = new QVBoxLayout;
    tableColumn->addLayout(askRow());
    tableColumn->addWidget(m_table);
    tableColumn->addWidget(buildsFold());
    tableColumn->addStretch();
    m_columns = new QBoxLayout(QBoxLayout::TopToBottom);
    m_columns->setSpacing(14);
    m_columns->addLayout(chartColumn);
    m_columns->addLayout(tableColumn);
    body.addLayout(m_columns);
    body.addStretch(1);
    arrangeColumns();
    return m_table;
}

QLayout* HardwarePage::resourceSwitch() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    m_resources = new QButtonGroup(this);
    for (const Resource resource : allResources) {
        auto* button = new SegmentButton(resourceTitle(resource));
        button->setObjectName(idOf(resource) + "Chart");
        m_resources->addButton(button, static_cast<int>(resource));
        row->addWidget(button);
    }
    connect(m_resources, &QButtonGroup::idClicked, this, [this](int id) {
        m_pickedResource = static_cast<Resource>(id);
        follow();
    });
    row->addStretch();
    row->addWidget(m_showAll);
    return row;
}

QLayout* HardwarePage::askRow() {
    m_ask = plainButton(Tr::tr("&Ask Slurm"), "askSlurm");
    m_asked = hintLabel();
    m_asked->setObjectName("asked");
    connect(m_ask, &QPushButton::clicked, this, &HardwarePage::askSlurm);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_ask);
    row->addWidget(m_asked, 1);
    return row;
}

void HardwarePage::askSlurm() {
    if (std::exchange(m_isAsking, true))
        return;
    QStringList probes;
    for (const qsizetype tier : std::as_const(m_shownTiers))
        probes << planner().probe(tier);
    probes.removeAll(QString());
    inBackground(
        this,
        [earlier = m_forecast, cluster = *planner().cluster(), probes] {
            return slurm::updated(earlier, cluster, probes);
        },
        [this](const slurm::Forecast& forecast) {
            m_isAsking = false;
            m_forecast = forecast;
            follow();
            scrollTo(*m_table);
        });
    follow();
}

QStringList HardwarePage::forecastCells(qsizetype tier) const {
    const TierFit& fit = planner().sizing().tiers.at(tier);
    const slurm::Verdict verdict = fit.fits() ? m_forecast.verdicts.value(planner().probe(tier)) : slurm::Verdict();
    QString start = fit.fits() ? Tr::tr("not checked") : QString();
    if (verdict.kind != slurm::Verdict::NotChecked)
        start = verdict.kind == slurm::Verdict::Accepted ? slurm::startInWords(verdict.start) : Tr::tr("refused");
    return {m_forecast.free.value(fit.name(), Tr::tr("unknown")), start};
}

QWidget* HardwarePage::buildsFold() {
    auto* column = new QVBoxLayout;
    column->addWidget(bindings().check("allowAmd", Tr::tr("I have a ROCm build, for AMD cards"),
                                       [](Plan& plan) -> bool& { return plan.allowAmd; }));
    column->addWidget(bindings().check("allowArm", Tr::tr("I have a build for Arm processors"),
                                       [](Plan& plan) -> bool& { return plan.allowArm; }));
    return bindings().fold(Tr::tr("AMD cards and Arm nodes"), "buildsFold", column,
                           [](const Plan& plan) { return plan.allowAmd || plan.allowArm; });
}

void HardwarePage::chooseRow(int row) {
    if (row < 0 || row >= m_shownTiers.size())
        return;
    // The chart must not switch resource under the pointer.
    m_pickedResource = m_shownResource;
    planner().chooseTier(m_shownTiers.at(row));
}

void HardwarePage::refresh() {
    const Sizing& sizing = planner().sizing();
    const TierFit* chosen = sizing.chosenFit();
    if (chosen == nullptr)
        return;
    setHeading(choiceInWords(sizing),
               Tr::tr("A tier is one kind of node. The first that fits is recommended; click another to use it."));
    m_shownResource = m_pickedResource.value_or(decidingResource(sizing));
    m_resources->button(static_cast<int>(m_shownResource))->setChecked(true);
    m_resources->button(static_cast<int>(Resource::Vram))->setVisible(sizing.request.totalGpus() > 0);
    m_remarks->setText(tierRemarks(chosen->target.tier));
    m_remarks->setVisible(!m_remarks->text().isEmpty());

    const QList<qsizetype> all = nearestTiers(sizing, sizing.tiers.size());
    m_shownTiers = m_showAll->isChecked() ? all : nearestTiers(sizing, nearestCount);
    m_showAll->setText(Tr::tr("Show all %1").arg(all.size()));
    m_showAll->setVisible(all.size() > nearestCount);
    m_chart->setBars(tierBars(sizing, planner().plan(), m_shownTiers, m_shownResource));
    showTable();
}

void HardwarePage::showTable() {
    const Sizing& sizing = planner().sizing();
    QList<Resource> resources(allResources.begin(), allResources.end());
    if (sizing.request.totalGpus() == 0)
        resources.removeAll(Resource::Vram);
    const bool isHere = m_finder.isPlanForHere();
    const bool hasForecast = isHere && !m_forecast.free.isEmpty();
    m_ask->setVisible(isHere);
    m_asked->setVisible(isHere);
    if (m_isAsking || m_forecast.failure)
        m_asked->setText(m_isAsking ? Tr::tr("Asking Slurm…") : m_forecast.failure->message);
    else
        m_asked->setText(
            hasForecast
                ? Tr::tr("As of %1. A start is Slurm's guess, and can move.").arg(m_forecast.asked.toString("HH:mm"))
                : Tr::tr("what is free now, and when the job would start on each tier."));
    // There is no room for them all as well.
    if (hasForecast)
        resources = {m_shownResource};
    QStringList headings{Tr::tr("Share needed of")};
    std::ranges::transform(resources, std::back_inserter(headings), resourceTitle);
    if (hasForecast)
        headings << Tr::tr("Free now") << Tr::tr("Starts");
    headings << Tr::tr("Verdict");
    QList<QStringList> rows;
    for (const qsizetype index : std::as_const(m_shownTiers)) {
        const TierFit& fit = sizing.tiers.at(index);
        QStringList cells{fit.name()};
        for (const Resource resource : std::as_const(resources)) {
            const std::optional<Load> load = loadOn(fit, sizing, resource);
            cells << (load ? shareText(load->need) : Tr::tr("unknown"));
        }
        if (hasForecast)
            cells << forecastCells(index);
        rows << (cells << verdictOn(sizing, index, planner().plan()).join(Tr::tr(", ")));
    }
    const QSignalBlocker quiet(m_table);
    m_table->setRows(headings, rows, static_cast<int>(headings.size()) - 1);
    m_table->setCurrentCell(static_cast<int>(m_shownTiers.indexOf(*sizing.chosen)),
                            std::max(0, m_table->currentColumn()));
}

Diagnostics HardwarePage::diagnostics() const {
    Diagnostics found = diagnosticsOf({Field::Hardware, Field::Storage, Field::Workload});
    found.removeIf([](const Diagnostic& one) { return one.field == Field::Workload && !isWhatIf(one); });
    // What changes with the tier goes last, so that the rest stands still.
    std::ranges::stable_partition(found, [](const Diagnostic& one) { return one.field == Field::Storage; });
    sortBySeverity(found);
    return found;
}

void HardwarePage::arrangeColumns() {
    if (m_columns == nullptr)
        return;
    const bool isWide = width() >= widthForTwoColumns;
    m_columns->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    for (const int column : {0, 1})
        m_columns->setStretch(column, isWide ? 1 : 0);
}

void HardwarePage::resizeEvent(QResizeEvent* event) {
    StepPage::resizeEvent(event);
    arrangeColumns();
}

void HardwarePage::hideEvent(QHideEvent* event) {
    StepPage::hideEvent(event);
    if (!event->spontaneous())
        m_pickedResource.reset();
}

} // namespace jobfit::ui
