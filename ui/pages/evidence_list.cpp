#include "ui/pages/evidence_list.h"

#include "core/base/translation.h"
#include "core/evidence/description.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/history_charts.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>

namespace jobfit::ui {
namespace {

QString figuresLine(const Usage& usage) {
    // The line breaks between figures, never inside one.
    const QString figures = usageInWords(usage).replaceInStrings(" ", QString(QChar::Nbsp)).join(QStringLiteral(" · "));
    const bool failed = usage.hasFigures() && diagnosis(usage);
    return failed ? figures + '\n' + failureInWords(usage.run.outcome) : figures;
}

} // namespace

EvidenceList::EvidenceList(Planner& planner, QWidget* parent) : QWidget(parent), m_planner(planner) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(6);
}

void EvidenceList::addRow() {
    const qsizetype index = m_rows.size();
    const Row row{new QWidget, new QCheckBox, hintLabel(), new HistoryCharts(6)};
    row.charts->setObjectName("evidenceCharts" + QString::number(index));
    QPushButton* remove = plainButton(Tr::tr("Remove"), "remove" + QString::number(index));
    row.picked->setObjectName("evidence" + QString::number(index));
    row.picked->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.figures->setObjectName("evidenceFigures" + QString::number(index));
    row.figures->setIndent(21);
    auto* grid = new QGridLayout(row.whole);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(0);
    grid->addWidget(row.picked, 0, 0);
    grid->addWidget(row.figures, 1, 0);
    grid->addWidget(remove, 0, 1, 2, 1);
    grid->setRowMinimumHeight(2, 3);
    grid->addWidget(row.charts, 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    layout()->addWidget(row.whole);
    connect(row.picked, &QCheckBox::clicked, this,
            [this, index](bool isOn) { m_planner.edit([&](Plan& plan) { plan.evidence[index].picked = isOn; }); });
    connect(remove, &QPushButton::clicked, this,
            [this, index] { m_planner.edit([&](Plan& plan) { plan.evidence.removeAt(index); }); });
    m_rows << row;
}

bool EvidenceList::refresh() {
    const QList<Usage>& evidence = m_planner.plan().evidence;
    const bool grows = m_rows.size() < evidence.size();
    while (m_rows.size() < evidence.size())
        addRow();
    for (qsizetype index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows.at(index);
        row.whole->setVisible(index < evidence.size());
        if (index >= evidence.size())
            continue;
        row.picked->setText(withoutMnemonic(usageTitle(evidence.at(index))));
        row.picked->setChecked(evidence.at(index).picked);
        row.charts->setVisible(evidence.at(index).picked && evidence.at(index).history != ByResource<History>());
        row.charts->setUsage(evidence.at(index));
        row.figures->setText(figuresLine(evidence.at(index)));
    }
    setVisible(!evidence.isEmpty());
    return grows;
}

} // namespace jobfit::ui
