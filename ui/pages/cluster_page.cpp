#include "ui/pages/cluster_page.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/cluster/description.h"
#include "core/slurm/detection.h"
#include "ui/cluster_finder.h"
#include "ui/file_actions.h"
#include "ui/machine.h"
#include "ui/memory.h"
#include "ui/pages/gpu_memory_form.h"
#include "ui/pages/learn_dialog.h"
#include "ui/pages/resume_offer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/text_table.h"

#include <QComboBox>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

namespace jobfit::ui {

ClusterPage::ClusterPage(Planner& planner, FileActions& files, ClusterFinder& finder, Memory& memory,
                         const Startup& startup)
    : StepPage(planner, Tr::tr("Where will the job run?"),
               Tr::tr("A cluster runs your program when you hand Slurm a script that says what it needs. "
                      "Ask for too little and the job dies; ask for too much and it waits.")),
      m_files(files), m_finder(finder), m_memory(memory), m_installed(startup.installed) {
    if (!startup.usual)
        m_failure = startup.usual.error();
    connect(&planner, &Planner::changed, this, [this] {
        if (std::exchange(m_failure, std::nullopt))
            follow();
    });
    const auto showFailure = [this](const Error& error) {
        m_failure = error;
        follow();
    };
    connect(&files, &FileActions::openFailed, this, showFailure);
    connect(&finder, &ClusterFinder::readFailed, this, showFailure);
    connect(&memory, &Memory::changed, this, &ClusterPage::follow);
    connect(&finder, &ClusterFinder::changed, this, &ClusterPage::follow);
}

QWidget* ClusterPage::build(QVBoxLayout& body) {
    m_choice = choiceBox("cluster");
    m_choice->setAccessibleName(Tr::tr("Cluster"));
    connect(m_choice, &QComboBox::activated, this, &ClusterPage::choose);

    m_resume = new ResumeOffer(m_memory, m_files);
    m_summary = plainLabel();
    m_factsSlot = new QVBoxLayout;
    m_tiers = new TextTable(Tr::tr("The cluster's node tiers"));
    m_tiers->setObjectName("clusterTiers");
    body.setSpacing(9);
    body.addWidget(m_resume);
    body.addWidget(m_choice);
    body.addLayout(waysIn());
    body.addWidget(elsewhereFold());
    body.addWidget(diagnosticList());
    body.addWidget(m_summary);
    body.addLayout(m_factsSlot);
    m_gpuMemory = new GpuMemoryForm(planner(), m_memory);
    body.addWidget(m_gpuMemory);
    body.addWidget(m_tiers);
    body.addStretch();
    return m_choice;
}

QLayout* ClusterPage::waysIn() {
    QPushButton* open = plainButton(Tr::tr("&Open a script or plan…"), "open");
    QPushButton* example = plainButton(Tr::tr("Try the &example"), "example");
    QPushButton* past = plainButton(Tr::tr("A past &job…"), "learnFromJob");
    m_recent = plainButton(Tr::tr("&Recent"), "recent");
    auto* menu = new QMenu(m_recent);
    m_recent->setMenu(menu);
    connect(open, &QPushButton::clicked, &m_files, &FileActions::chooseAndOpen);
    connect(example, &QPushButton::clicked, &m_files, &FileActions::openExample);
    connect(past, &QPushButton::clicked, this, [this] { (new LearnDialog(m_files, window()))->open(); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const Memory::Recent& plan : m_memory.recent())
            menu->addAction(withoutMnemonic(plan.title) + '\t' + plan.time.toString("yyyy-MM-dd HH:mm"), this,
                            [this, plan] { m_files.openRecent(plan.path); });
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QPushButton* button : {open, example, m_recent, past})
        row->addWidget(button);
    row->addStretch();
    if (!isOnCluster())
        past->hide();
    return row;
}

QWidget* ClusterPage::elsewhereFold() {
    QLabel* command = copyableLabel(
        Tr::tr(
            "On the cluster, run this, copy what it prints, and press Paste. A slurm.conf or sinfo's table does too.") +
        "\n" + slurm_text::describingCommand);

    QPushButton* paste = plainButton(Tr::tr("P&aste"), "pasteCluster");
    m_saveProfile = plainButton(Tr::tr("&Save as a profile…"), "saveProfile");
    connect(paste, &QPushButton::clicked, this, [this] { m_finder.readText(copiedText()); });
    connect(m_saveProfile, &QPushButton::clicked, &m_files, &FileActions::saveProfile);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(paste);
    buttons->addWidget(m_saveProfile);
    buttons->addStretch();
    auto* column = new QVBoxLayout;
    column->addWidget(command);
    column->addLayout(buttons);
    return new Fold(Tr::tr("My cluster is not listed"), "elsewhereFold", column);
}

void ClusterPage::choose(int index) {
    // The entry of a cluster that came from a file has no id.
    const QVariant id = m_choice->itemData(index);
    if (id == QString(slurm::detectId))
        return m_finder.chooseDetected();
    if (id.isValid()) {
        const Cluster* chosen = findBy(m_installed.items, &Cluster::id, id.toString());
        planner().useCluster(chosen != nullptr ? std::optional(*chosen) : std::nullopt, true);
    }
    m_finder.notePick();
}

void ClusterPage::showChoices() {
    const Plan& plan = planner().plan();
    const std::optional<Cluster>& detected = m_finder.detected();
    m_choice->clear();
    if (isOnCluster() || m_finder.isDetecting() || m_finder.detectionFailure()) {
        m_choice->addItem(detected ? Tr::tr("%1 (this cluster)").arg(translateData(detected->title))
                                   : Tr::tr("This cluster: ask Slurm"),
                          QString(slurm::detectId));
    }
    for (const Cluster& cluster : std::as_const(m_installed.items)) {
        if (!detected || detected->id != cluster.id)
            m_choice->addItem(translateData(cluster.title), cluster.id);
    }
    m_choice->addItem(Tr::tr("No cluster: only the worksheet"), QString());
    int current = m_choice->findData(plan.clusterId, Qt::UserRole, Qt::MatchFixedString);
    if (m_finder.isPlanForHere() || (m_finder.isDetecting() && planner().cluster() == nullptr)) {
        current = 0;
    } else if (!plan.clusterProfile.isEmpty()) {
        current = m_choice->count();
        m_choice->addItem(Tr::tr("%1 (from a file)").arg(planner().cluster()->title));
    }
    m_choice->setCurrentIndex(std::max(0, current));
}

void ClusterPage::refresh() {
    showChoices();
    m_resume->refresh();
    m_recent->setVisible(!m_memory.recent().isEmpty());
    m_saveProfile->setVisible(planner().cluster() != nullptr);
    if (m_gpuMemory->refresh())
        adoptControls();
    const Cluster* cluster = planner().cluster();
    if (cluster != nullptr)
        m_summary->setText(translateData(cluster->summary));
    else
        m_summary->setText(m_finder.isDetecting()
                               ? Tr::tr("Asking Slurm about this cluster. You can go on meanwhile.")
                               : Tr::tr("You get the five numbers with their headroom, to take to any machine."));
    showFacts();
}

void ClusterPage::showFacts() {
    const Cluster* cluster = planner().cluster();
    const QString profile = cluster != nullptr ? cluster->profileText : QString();
    if (std::exchange(m_shownProfile, profile) == profile)
        return;
    delete std::exchange(m_facts, nullptr);
    m_tiers->setVisible(cluster != nullptr);
    if (cluster == nullptr)
        return;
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
    if (const std::optional<Error>& failure = m_finder.detectionFailure()) {
        found.append({Severity::Warning, "not-detected", Field::Cluster, failure->toString(),
                      Tr::tr("Choose “This cluster” to ask again, or go on with a listed or pasted one.")});
    }
    for (const Error& error : m_installed.errors) {
        found.append({Severity::Warning, "broken-profile", Field::Cluster, error.toString(),
                      Tr::tr("That cluster is left out until its profile is mended.")});
    }
    return found;
}

} // namespace jobfit::ui
