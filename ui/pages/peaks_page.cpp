#include "ui/pages/peaks_page.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/sizing/summary.h"
#include "ui/machine.h"
#include "ui/pages/evidence_import.h"
#include "ui/pages/evidence_list.h"
#include "ui/pages/learn_dialog.h"
#include "ui/pages/trial_dialog.h"
#include "ui/pages/trial_form.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/folder_button.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace jobfit::ui {

PeaksPage::PeaksPage(Planner& planner, FileActions& files) : StepPage(planner, {}, {}), m_files(files) {
    setAcceptDrops(true);
}

QWidget* PeaksPage::build(QVBoxLayout& body) {
    auto* form = new Form;
    const auto addPeak = [&](Resource resource, const QString& example, const QString& lesson) {
        m_fields[resource] = peakField(resource, example);
        m_fields[resource]->editor()->setAcceptDrops(false);
        m_fields[resource]->editor()->installEventFilter(this);
        form->addRow(resourceTitle(resource), m_fields[resource], lesson);
        bindings().watch([=, this](const Plan&) {
            const ResourceSummary summary = summarize(planner().sizing(), resource);
            m_fields[resource]->editor()->setPlaceholderText(summary.isSized ? summary.peak : example);
        });
    };
    addPeak(Resource::Cpu, Tr::tr("e.g. 4"),
            Tr::tr("If top shows 400%, that is 4. With too few, the job crawls and a GPU sits idle."));
    addPeak(Resource::Vram, Tr::tr("e.g. 12 GB, or 0"),
            Tr::tr("As nvidia-smi shows it. Too little ends in “CUDA out of memory”."));
    addPeak(Resource::Ram, Tr::tr("e.g. 16 GB"), Tr::tr("With too little, the job is killed with no error message."));
    addPeak(Resource::Storage, Tr::tr("e.g. 50 GB"),
            Tr::tr("All its files. With too little, the last checkpoint fails to save."));
    addPeak(Resource::Time, Tr::tr("e.g. 1h30m"), Tr::tr("For the full run. Slurm stops the job when its time is up."));
    auto* folds = new QVBoxLayout;
    folds->setSpacing(2);
    folds->addWidget(trialFold());
    folds->addWidget(storageFold());
    folds->addWidget(runFold());
    m_import = new EvidenceImport(planner());
    m_evidence = new EvidenceList(planner());
    // A refusal goes beside the buttons that drew it, where the list of diagnostics may be out of sight.
    auto* refusals = new DiagnosticList;
    connect(m_import, &EvidenceImport::refusalsChanged, refusals, [this, refusals] {
        Diagnostics cards;
        for (const Error& refusal : m_import->refusals())
            cards.append({Severity::Error, "unreadable", Field::Peaks, refusal.toString()});
        refusals->setDiagnostics(cards);
    });
    QPushButton* trial = plainButton(Tr::tr("&Measure a trial run…"), "measure");
    connect(trial, &QPushButton::clicked, this, &PeaksPage::measureTrial);
    auto* sources = new QHBoxLayout;
    sources->setSpacing(8);
    sources->addWidget(trial);
    if (isOnCluster()) {
        QPushButton* past = plainButton(Tr::tr("A past &job…"), "pastJob");
        connect(past, &QPushButton::clicked, this, [this] { (new LearnDialog(m_files, window()))->open(); });
        sources->addWidget(past);
    }
    sources->addWidget(m_import, 1);
    body.addLayout(sources);
    body.addWidget(refusals);
    body.addWidget(m_evidence);
    body.addLayout(form);
    body.addLayout(folds);
    body.addWidget(diagnosticList());
    body.addStretch();
    return m_fields[Resource::Cpu];
}

AmountField* PeaksPage::peakField(Resource resource, const QString& example) {
    return new AmountField(idOf(resource), example, [this, resource](const QString& text) {
        Amounts peaks = planner().plan().typed;
        return setPeak(peaks, resource, text, BareNumber::TakesUsualUnit).transform([&] {
            planner().edit([&](Plan& plan) { plan.typed = peaks; });
            return peakText(peaks, resource);
        });
    });
}

QWidget* PeaksPage::storageFold() {
    auto* form = new Form;
    const auto addItem = [&](const QString& label, const QString& name, std::optional<Bytes> StorageItems::* item) {
        AmountField* field = bindings().size(name, Tr::tr("e.g. 10 GB"), inPlan(&Plan::storageItems, item));
        if (item == &StorageItems::inputs)
            new FolderButton(*field, {});
        form->addRow(label, field);
        bindings().watch([=, this](const Plan&) {
            const std::optional<Bytes> guess = planner().sizing().estimate.storage.*item;
            field->editor()->setPlaceholderText(guess ? displayText(*guess) : Tr::tr("e.g. 10 GB"));
        });
    };
    addItem(Tr::tr("Inputs"), "storageInputs", &StorageItems::inputs);
    addItem(Tr::tr("Environment, caches"), "storageCaches", &StorageItems::caches);
    addItem(Tr::tr("Temporary files"), "storageTemporary", &StorageItems::temporary);
    addItem(Tr::tr("Results, logs"), "storageOutputs", &StorageItems::outputs);
    addItem(Tr::tr("One checkpoint"), "storageCheckpoint", &StorageItems::checkpoint);
    form->addRow(Tr::tr("Checkpoints kept"),
                 bindings().count("checkpointsKept", 1, mostTasks, Tr::tr("as usual"),
                                  inPlan(&Plan::storageItems, &StorageItems::checkpointsKept)),
                 Tr::tr("The sum is used while Storage, above, is empty."));
    return bindings().fold(Tr::tr("Add up the storage"), "storageFold", form,
                           [](const Plan& plan) { return plan.storageItems != StorageItems(); });
}

QWidget* PeaksPage::trialFold() {
    m_trials = new TrialForm(planner());
    auto* column = new QVBoxLayout;
    column->addWidget(m_trials);
    return bindings().fold(
        Tr::tr("That was a trial: scale it to the full run"), "trialFold", column, [](const Plan& plan) {
            return plan.typedRun.size != RunSize() ||
                   std::ranges::any_of(plan.evidence, [](const Usage& usage) { return usage.run.size != RunSize(); });
        });
}

QWidget* PeaksPage::runFold() {
    QComboBox* outcome = choiceBox("outcome");
    // In the order of Outcome.
    outcome->addItems({Tr::tr("Finished"), Tr::tr("Ran out of GPU memory"), Tr::tr("Ran out of RAM"),
                       Tr::tr("Ran out of storage"), Tr::tr("Ran out of time"), Tr::tr("Stopped for another reason")});
    connect(outcome, &QComboBox::activated, this, [this](int index) {
        planner().edit([&](Plan& plan) { plan.typedRun.outcome = static_cast<Outcome>(index); });
    });
    bindings().watch(
        [outcome](const Plan& plan) { outcome->setCurrentIndex(static_cast<int>(plan.typedRun.outcome)); });
    auto* form = new Form;
    form->addRow(Tr::tr("The run"), outcome, Tr::tr("A run that ended early shows only the least that the job needs."));
    form->addRow({}, bindings().check("smallerBatch", Tr::tr("It used a smaller batch than the full run will"),
                                      inPlan(&Plan::typedRun, &Run::smallerBatch)));
    return bindings().fold(
        Tr::tr("The typed peaks are from a run that failed, or used a smaller batch"), "runFold", form,
        [](const Plan& plan) { return plan.typedRun.outcome != Outcome::Completed || plan.typedRun.smallerBatch; });
}

void PeaksPage::measureTrial() {
    if (m_trialDialog == nullptr)
        m_trialDialog = new TrialDialog(planner(), m_files, window());
    m_trialDialog->open();
}

void PeaksPage::readFiles(const QStringList& paths) {
    m_import->readFiles(paths);
}

bool PeaksPage::eventFilter(QObject* watched, QEvent* event) {
    // A log pasted into a field was meant for the page.
    const bool isPaste =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste);
    if (isPaste && EvidenceImport::holdsEvidence(QGuiApplication::clipboard()->mimeData())) {
        m_import->read(QGuiApplication::clipboard()->mimeData());
        return true;
    }
    return qobject_cast<QLineEdit*>(watched) == nullptr && StepPage::eventFilter(watched, event);
}

void PeaksPage::dragEnterEvent(QDragEnterEvent* event) {
    if (EvidenceImport::holdsEvidence(event->mimeData())) {
        // Never a move, after which the file manager would delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void PeaksPage::dropEvent(QDropEvent* event) {
    m_import->read(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void PeaksPage::refresh() {
    const bool listGrew = m_evidence->refresh();
    if (m_trials->refresh() || listGrew)
        adoptControls();
    setHeading(
        Tr::tr("What does it use at its peak?"),
        summarizeEstimate(planner().sizing(), Resource::Ram)
            ? Tr::tr("Keep the recipe's figures, or improve them from a run. Headroom comes next.")
            : Tr::tr("Measure a small trial, bring a past run's output, or type the figures. Headroom comes next."));
    for (const Resource resource : allResources)
        m_fields[resource]->display(peakText(planner().plan().typed, resource),
                                    peakInWords(planner().sizing(), resource));
}

Diagnostics PeaksPage::diagnostics() const {
    Diagnostics found = diagnosticsOf({Field::Peaks});
    // An empty field says "unknown" itself; a card for each would nag someone who is still typing.
    found.removeIf([this](const Diagnostic& one) {
        return one.code.startsWith("unknown-") || one.code == "no-storage" ||
               (one.code == "no-peaks" && !m_hasTriedNext);
    });
    return found;
}

bool PeaksPage::validatePage() {
    if (!StepPage::validatePage())
        return false;
    if (QWidget* mistake = m_trials->firstMistake()) {
        reveal(*mistake);
        return false;
    }
    m_hasTriedNext = true;
    follow();
    if (!hasError(diagnostics()))
        return true;
    revealDiagnostics();
    return false;
}

} // namespace jobfit::ui
