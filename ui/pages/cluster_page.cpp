#include "ui/pages/cluster_page.h"

#include "core/base/translation.h"
#include "core/cluster/description.h"
#include "core/cluster/profile.h"
#include "ui/file_actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/text_table.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

namespace jobfit::ui {

ClusterPage::ClusterPage(Planner& planner, FileActions& files)
    : StepPage(planner, Tr::tr("Where will the job run?"),
               Tr::tr("A cluster runs your program when you hand Slurm a script that says what it needs. "
                      "Ask for too little and the job dies; ask for too much and it waits.")),
      m_files(files), m_installed(installedClusters()) {
    const Result<void> started =
        defaultClusterId().and_then([&](const QString& id) { return planner.chooseCluster(id); });
    if (!started)
        m_failure = started.error();
    connect(&planner, &Planner::changed, this, [this] {
        if (std::exchange(m_failure, std::nullopt))
            follow();
    });
    connect(&files, &FileActions::openFailed, this, [this](const Error& error) {
        m_failure = error;
        follow();
    });
}

QWidget* ClusterPage::build(QVBoxLayout& body) {
    m_choice = choiceBox("cluster");
    m_choice->setAccessibleName(Tr::tr("Cluster"));
    for (const Cluster& cluster : std::as_const(m_installed.items))
        m_choice->addItem(translateData(cluster.title), cluster.id);
    m_choice->addItem(Tr::tr("No cluster: only the worksheet"), QString());
    connect(m_choice, &QComboBox::activated, this, &ClusterPage::choose);

    QPushButton* open = plainButton(Tr::tr("&Open a script or plan…"), "open");
    QPushButton* example = plainButton(Tr::tr("Try the &example"), "example");
    connect(open, &QPushButton::clicked, &m_files, &FileActions::chooseAndOpen);
    connect(example, &QPushButton::clicked, &m_files, &FileActions::openExample);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_choice, 1);
    row->addWidget(open);
    row->addWidget(example);

    m_summary = plainLabel();
    m_factsSlot = new QVBoxLayout;
    m_tiers = new TextTable(Tr::tr("The cluster's node tiers"));
    m_tiers->setObjectName("clusterTiers");
    body.addLayout(row);
    body.addWidget(diagnosticList());
    body.addWidget(m_summary);
    body.addLayout(m_factsSlot);
    body.addWidget(m_tiers);
    body.addStretch();
    return m_choice;
}

void ClusterPage::choose(int index) {
    // The entry of a cluster that came from a file has no id.
    if (!m_choice->itemData(index).isValid())
        return;
    if (const Result<void> chosen = planner().chooseCluster(m_choice->itemData(index).toString()); !chosen) {
        m_failure = chosen.error();
        follow();
    }
}

void ClusterPage::refresh() {
    const Plan& plan = planner().plan();
    const int fileEntry = static_cast<int>(m_installed.items.size()) + 1;
    m_choice->removeItem(fileEntry);
    if (!plan.clusterProfile.isEmpty())
        m_choice->addItem(Tr::tr("%1 (from a file)").arg(planner().cluster()->title));
    m_choice->setCurrentIndex(plan.clusterProfile.isEmpty()
                                  ? m_choice->findData(plan.clusterId, Qt::UserRole, Qt::MatchFixedString)
                                  : fileEntry);
    showFacts();
}

void ClusterPage::showFacts() {
    const Cluster* cluster = planner().cluster();
    const QString profile = cluster != nullptr ? cluster->profileText : QString();
    if (std::exchange(m_shownProfile, profile) == profile)
        return;
    delete std::exchange(m_facts, nullptr);
    m_tiers->setVisible(cluster != nullptr);
    if (cluster == nullptr) {
        m_summary->setText(Tr::tr("You get the five numbers with their headroom, to take to any machine."));
        return;
    }
    m_summary->setText(translateData(cluster->summary));
    m_facts = new QWidget;
    auto* grid = new QGridLayout(m_facts);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    for (const Fact& fact : clusterFacts(*cluster)) {
        const int row = grid->rowCount();
        grid->addWidget(headingLabel(fact.label), row, 0, Qt::AlignTop);
        grid->addWidget(plainLabel(fact.text), row, 1);
    }
    m_factsSlot->addWidget(m_facts);

    QList<QStringList> rows;
    for (const NodeTier& tier : cluster->tiers)
        rows << tierCells(*cluster, tier);
    m_tiers->setRows(tierHeadings(), rows, tierGpusColumn);
}

Diagnostics ClusterPage::diagnostics() const {
    Diagnostics found;
    if (m_failure)
        found.append(
            {Severity::Error, "cannot-open", Field::Cluster, m_failure->toString(), Tr::tr("Nothing has changed.")});
    for (const Error& error : m_installed.errors) {
        found.append({Severity::Warning, "broken-profile", Field::Cluster, error.toString(),
                      Tr::tr("That cluster is left out until its profile is mended.")});
    }
    return found;
}

} // namespace jobfit::ui
