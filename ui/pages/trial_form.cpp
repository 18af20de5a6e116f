#include "ui/pages/trial_form.h"

#include "core/base/quantity_parser.h"
#include "core/base/translation.h"
#include "core/evidence/description.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/trend_plot.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace jobfit::ui {
namespace {

constexpr std::array countMembers{&RunSize::samples, &RunSize::epochs, &RunSize::batch};
constexpr std::array countNames{"Samples", "Epochs", "Batch"};

QStringList headings() {
    return {Tr::tr("Samples"), Tr::tr("Epochs"), Tr::tr("Batch"), Tr::tr("GPU")};
}

Result<std::optional<int>> countIn(const QLineEdit& edit) {
    if (edit.text().trimmed().isEmpty())
        return std::nullopt;
    return parseLargeCount(edit.text(), 1, mostSamples).transform([](qint64 count) {
        return std::optional(static_cast<int>(count));
    });
}

} // namespace

TrialForm::TrialForm(Planner& planner, QWidget* parent)
    : QWidget(parent), m_planner(planner), m_grid(new QGridLayout), m_mistake(plainLabel()),
      m_storageGrows(new QCheckBox(Tr::tr("The storage grows with the samples"))),
      m_timePlot(new TrendPlot(Resource::Time)), m_ramPlot(new TrendPlot(Resource::Ram)) {
    int column = 1;
    for (const QString& heading : headings())
        m_grid->addWidget(cellLabel(QPalette::PlaceholderText, heading), 0, column++);
    m_grid->setColumnStretch(0, 1);
    m_grid->setSpacing(6);
    m_storageGrows->setObjectName("storageGrows");
    connect(m_storageGrows, &QCheckBox::clicked, this, [this](bool isOn) {
        m_planner.edit([&](Plan& plan) {
            plan.typedRun.storageGrows = isOn;
            for (Usage& usage : plan.evidence)
                usage.run.storageGrows = isOn;
        });
    });
    auto* plots = new QHBoxLayout;
    plots->addWidget(m_timePlot);
    plots->addWidget(m_ramPlot);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(
        hintLabel(Tr::tr("Leave empty what was as in the full run. Trials of two sizes tell start-up from the "
                         "cost of each sample, and whether RAM grows.")));
    layout->addLayout(m_grid);
    layout->addWidget(m_mistake);
    layout->addWidget(m_storageGrows);
    layout->addLayout(plots);
}

Run* TrialForm::runOf(Plan& plan, qsizetype row) {
    if (row == FullRow)
        return nullptr;
    return row == TypedRow ? &plan.typedRun : &plan.evidence[row - FirstEvidenceRow].run;
}

RunSize& TrialForm::sizeOf(Plan& plan, qsizetype row) {
    return row == FullRow ? plan.fullRun : runOf(plan, row)->size;
}

void TrialForm::addRow() {
    const int index = static_cast<int>(m_rows.size());
    Row row{plainLabel(), {}, choiceBox("trialGpu" + QString::number(index))};
    m_grid->addWidget(row.title, index + 1, 0);
    for (std::size_t column = 0; column < row.counts.size(); ++column) {
        QLineEdit* edit = row.counts.at(column) =
            lineEdit("trial" + (countNames.at(column) + QString::number(index)), {});
        edit->setAccessibleName(headings().at(static_cast<int>(column)));
        edit->setFixedWidth(fontMetrics().averageCharWidth() * (column == 0 ? 15 : 9));
        m_grid->addWidget(edit, index + 1, static_cast<int>(column) + 1);
        connect(edit, &QLineEdit::textEdited, this, [this, edit, index, column] {
            m_planner.edit([&](Plan& plan) {
                sizeOf(plan, index).*countMembers.at(column) = countIn(*edit).value_or(std::nullopt);
            });
            showMistake();
        });
    }
    row.gpu->setAccessibleName(headings().constLast());
    row.gpu->setFixedWidth(fontMetrics().averageCharWidth() * 21);
    row.gpu->addItem(Tr::tr("not said"), QString());
    for (const GpuModel& card : gpuCatalogue())
        row.gpu->addItem(card.id, card.id);
    m_grid->addWidget(row.gpu, index + 1, static_cast<int>(row.counts.size()) + 1);
    connect(row.gpu, &QComboBox::activated, this, [this, index, gpu = row.gpu] {
        m_planner.edit([&](Plan& plan) { runOf(plan, index)->gpu = gpu->currentData().toString(); });
    });
    m_rows << row;
}

void TrialForm::showRow(qsizetype index, Plan& plan) {
    const Row& row = m_rows.at(index);
    const qsizetype piece = index - FirstEvidenceRow;
    const bool typedMatters = plan.evidence.isEmpty() || plan.typed != Amounts() || plan.typedRun.size != RunSize();
    const bool isShown =
        piece < 0 ? index == FullRow || typedMatters : piece < plan.evidence.size() && plan.evidence[piece].picked;
    row.title->setVisible(isShown);
    row.gpu->setVisible(isShown && index != FullRow);
    for (QLineEdit* edit : row.counts)
        edit->setVisible(isShown);
    if (!isShown)
        return;
    row.title->setText(piece >= 0         ? usageTitle(plan.evidence[piece])
                       : index == FullRow ? Tr::tr("The full run")
                                          : Tr::tr("The typed peaks"));
    for (std::size_t column = 0; column < row.counts.size(); ++column) {
        QLineEdit* edit = row.counts.at(column);
        const std::optional<int> count = sizeOf(plan, index).*countMembers.at(column);
        const std::optional<int> full = m_planner.sizing().estimate.fullRun.*countMembers.at(column);
        if (countIn(*edit).value_or(std::nullopt) != count)
            edit->setText(count ? QString::number(*count) : QString());
        edit->setPlaceholderText(full ? QString::number(*full) : QString());
    }
    if (const Run* run = runOf(plan, index))
        row.gpu->setCurrentIndex(std::max(0, row.gpu->findData(run->gpu)));
}

bool TrialForm::refresh() {
    Plan plan = m_planner.plan();
    const bool grows = m_rows.size() < FirstEvidenceRow + plan.evidence.size();
    while (m_rows.size() < FirstEvidenceRow + plan.evidence.size())
        addRow();
    for (qsizetype index = 0; index < m_rows.size(); ++index)
        showRow(index, plan);
    m_storageGrows->setChecked(plan.typedRun.storageGrows && std::ranges::all_of(plan.evidence, [](const Usage& usage) {
                                   return usage.run.storageGrows;
                               }));
    m_timePlot->setTrend(m_planner.sizing().needs.time.trend);
    m_ramPlot->setTrend(m_planner.sizing().needs.ram.trend);
    showMistake();
    return grows;
}

QWidget* TrialForm::firstMistake() const {
    for (const Row& row : m_rows) {
        for (QLineEdit* edit : row.counts) {
            if (!edit->isHidden() && !countIn(*edit))
                return edit;
        }
    }
    return nullptr;
}

void TrialForm::showMistake() {
    const auto* edit = qobject_cast<QLineEdit*>(firstMistake());
    m_mistake->setText(edit != nullptr ? countIn(*edit).error().message : QString());
    m_mistake->setVisible(edit != nullptr);
}

} // namespace jobfit::ui
