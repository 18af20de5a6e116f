#include "ui/pages/trial_dialog.h"

#include "core/base/folder_size.h"
#include "core/base/quantity_parser.h"
#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/measure/surroundings.h"
#include "core/script/quoting.h"
#include "core/sizing/summary.h"
#include "ui/background.h"
#include "ui/file_actions.h"
#include "ui/machine.h"
#include "ui/pages/job_fields.h"
#include "ui/pages/job_panel.h"
#include "ui/pages/local_trial.h"
#include "ui/theme.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/form.h"
#include "ui/widgets/script_view.h"

#include <QCheckBox>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace jobfit::ui {

TrialDialog::TrialDialog(Planner& planner, FileActions& files, QWidget* parent)
    : QDialog(parent), m_planner(planner), m_files(files), m_bindings(planner),
      m_here(new QRadioButton(Tr::tr("On &this computer"))), m_onCluster(new QRadioButton(Tr::tr("On the c&luster"))),
      m_advice(hintLabel()), m_questions(new QWidget), m_local(new LocalTrial(planner)),
      m_action(plainButton({}, "trialAction")), m_isOnLoginNode(isOnCluster() && !measure::isInJob()) {
    setWindowTitle(Tr::tr("Measure a trial run"));
    m_here->setObjectName("trialHere");
    m_onCluster->setObjectName("trialOnCluster");
    (m_isOnLoginNode ? m_onCluster : m_here)->setChecked(true);
    auto* places = new QHBoxLayout;
    places->setSpacing(16);
    places->addWidget(headingLabel(windowTitle(), 1.3), 1);
    places->addWidget(m_here);
    places->addWidget(m_onCluster);
    auto* questions = new QVBoxLayout(m_questions);
    questions->setContentsMargins(0, 0, 0, 0);
    questions->addLayout(places);
    questions->addWidget(m_advice);
    questions->addLayout(buildForm());

    QPushButton* close = plainButton(Tr::tr("&Close"), "trialClose");
    m_action->setDefault(true);
    auto* buttons = new QHBoxLayout;
    QWidget* onCluster = clusterPart();
    buttons->addWidget(m_job->testButton());
    buttons->addWidget(m_job->submitButton());
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(m_action);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 12);
    column->addWidget(m_questions);
    column->addWidget(m_local, 1);
    column->addWidget(onCluster, 1);
    column->addLayout(buttons);
    setTabOrder(m_lengthField->editor(), m_action);
    resize(parent->window()->size() - QSize(40, 30));

    connect(close, &QPushButton::clicked, this, &TrialDialog::reject);
    connect(m_action, &QPushButton::clicked, this, &TrialDialog::act);
    connect(m_here, &QRadioButton::toggled, this, &TrialDialog::refresh);
    connect(m_local, &LocalTrial::runningChanged, this, &TrialDialog::refresh);
    connect(&planner, &Planner::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    // Before it is laid out, so that it does not grow to hold what is hidden.
    refresh();
}

Form* TrialDialog::buildForm() {
    QPlainTextEdit* command = m_bindings.shell("trialCommand", Tr::tr("e.g. %1").arg("python train.py --epochs 1"), 2,
                                               jobDetail(&JobDetails::command));
    setFocusProxy(command);
    m_folder = lineEdit("trialFolder", {});
    m_folder->setText(QDir::currentPath());
    m_lengthField =
        new AmountField("trialLength", Tr::tr("e.g. 15 min"), [this](const QString& text) -> Result<QString> {
            const Result<Duration> length = text.trimmed().isEmpty() ? Duration() : parseDuration(text, minute);
            return length.transform([this](Duration given) {
                m_length = given.isZero() ? std::nullopt : std::optional(given);
                refresh();
                return m_length ? exactText(given) : QString();
            });
        });
    auto* gpu = new QCheckBox(Tr::tr("It uses a GPU"));
    gpu->setObjectName("trialGpu");
    connect(gpu, &QCheckBox::clicked, this,
            [this](bool isOn) { m_planner.edit([isOn](Plan& plan) { plan.shape.gpus = isOn ? 1 : 0; }); });
    m_bindings.watch([this, gpu](const Plan&) { gpu->setChecked(m_planner.sizing().demand.gpusPerNode > 0); });
    m_clusterRows = {modulesField(m_bindings, m_planner, "trialModules"),
                     m_bindings.line("trialAccount", Tr::tr("your default"), jobDetail(&JobDetails::account)), gpu};

    m_form = new Form;
    m_form->setVerticalSpacing(2);
    m_form->addRow(Tr::tr("Command"), command);
    m_form->addRow(Tr::tr("Set-up lines"), setupField(m_bindings, "trialSetup"));
    m_form->addRow(Tr::tr("Environment"), environmentField(m_bindings, m_planner, "trialEnvironment"));
    m_form->addRow(Tr::tr("Modules"), m_clusterRows.at(0));
    m_form->addRow(Tr::tr("Account"), m_clusterRows.at(1));
    m_form->addRow({}, gpu);
    m_form->addRow(Tr::tr("Run in"), m_folder);
    m_form->addRow(Tr::tr("For at most"), m_lengthField);
    return m_form;
}

QWidget* TrialDialog::clusterPart() {
    m_script = new ScriptView;
    m_script->setObjectName("trialScript");
    m_script->setAccessibleName(Tr::tr("The trial's script"));
    m_script->setMinimumHeight(60);
    m_errors = new DiagnosticList;
    connect(m_errors, &DiagnosticList::fixChosen, this, [this](const Fix& fix) { m_planner.apply(fix); });
    m_steps = copyableLabel();
    m_steps->setObjectName("trialSteps");
    m_steps->setFont(codeFont());

    m_job = new JobPanel("trial", [this] { return m_files.saveOtherScript(m_trial.fileName, m_trial.script); });
    connect(m_job, &JobPanel::submitted, this, [this] {
        m_submittedCommand = m_planner.plan().job.command;
        m_outcome.clear();
    });
    connect(m_job, &JobPanel::jobEnded, this, &TrialDialog::collect);
    m_clusterPart = new QWidget;
    auto* column = new QVBoxLayout(m_clusterPart);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_script, 1);
    column->addWidget(m_errors);
    column->addWidget(m_job);
    column->addWidget(m_steps);
    column->addStretch();
    return m_clusterPart;
}

void TrialDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    // The nodes see the same files as the login node does.
    if (m_isOnLoginNode && m_planner.plan().job.recorder.isEmpty())
        m_planner.edit([](Plan& plan) { plan.job.recorder = cliPath(); });
    refresh();
    setFocus();
}

void TrialDialog::refresh() {
    const bool isHere = m_here->isChecked();
    const bool isRunning = m_local->isRunning();
    m_bindings.refresh();
    m_lengthField->display(m_length ? exactText(*m_length) : QString(), m_length ? displayText(*m_length) : QString());
    if (isRunning)
        m_action->setFocus();
    m_questions->setEnabled(!isRunning);
    m_form->setRowShown(m_folder, isHere);
    for (QWidget* row : std::as_const(m_clusterRows))
        m_form->setRowShown(row, !isHere);
    m_local->setVisible(isHere);
    m_clusterPart->setVisible(!isHere);
    m_advice->setText(
        isHere && m_isOnLoginNode
            ? Tr::tr("This is a login node, which everyone shares. Run anything heavy on the cluster.")
            : Tr::tr("Give it a small part of the work, at the full batch size. Step 6 starts from these answers."));
    m_action->setText(!isHere ? Tr::tr("&Save script…") : isRunning ? Tr::tr("&Stop") : Tr::tr("&Start"));
    if (!isHere)
        return showClusterTrial();
    m_action->show();
    m_job->setShown(false);
}

void TrialDialog::showClusterTrial() {
    m_trial = m_planner.cluster() != nullptr ? clusterTrial(m_planner, m_length.value_or(hour)) : ClusterTrial();
    Diagnostics errors = m_trial.obstacles;
    if (m_planner.cluster() == nullptr)
        errors.append(
            {Severity::Error, "no-cluster", Field::Peaks, Tr::tr("For a script, pick a cluster on the first step.")});
    m_errors->setDiagnostics(errors.mid(0, 2));
    const bool isReady = !hasError(errors);
    for (QWidget* part : std::array<QWidget*, 3>{m_script, m_steps, m_action})
        part->setVisible(isReady);
    m_script->setScript(m_trial.script);
    m_job->setShown(isReady && isOnCluster());
    m_job->setScript(m_trial.script, requestInBrief(m_trial.sizing).join(" · "));
    if (isOnCluster()) {
        m_steps->setText(m_outcome.isEmpty()
                             ? comment(Tr::tr("Its measurements come back to step 3 by themselves. Or take a node:")) +
                                   '\n' + m_trial.interactive
                             : m_outcome);
        return;
    }
    m_steps->setText(QStringList{
        comment(Tr::tr("Submit it, then open the .jobfit file that it leaves, or its log, on step 3.")),
        "sbatch " + shellWord(m_trial.fileName),
        comment(Tr::tr("Or take a node, and there type: srun jobfit-cli measure -- COMMAND")), m_trial.interactive}
                         .join('\n'));
}

void TrialDialog::collect(const QString& jobId, const QString& folder) {
    inBackground(
        this, [=] { return clusterTrialEvidence(jobId, folder); },
        [this, folder](const Result<QList<Usage>>& usages) {
            if (m_planner.plan().job.command != m_submittedCommand) {
                m_outcome = Tr::tr("The plan has another command now. To use the trial, open its .jobfit file in %1.")
                                .arg(folder);
                return refresh();
            }
            const Result<void> added =
                usages.and_then([this](const QList<Usage>& found) { return m_planner.addEvidence(found); });
            m_outcome = added ? Tr::tr("Its measurements are on step 3.") : added.error().toString();
            refresh();
        });
}

void TrialDialog::act() {
    if (m_local->isRunning()) {
        m_local->stop();
    } else if (!m_lengthField->isUnderstood()) {
        m_lengthField->setFocus();
    } else if (m_here->isChecked()) {
        m_local->start(localPath(m_folder->text()), m_length);
    } else if (const QString path = m_files.saveOtherScript(m_trial.fileName, m_trial.script); !path.isEmpty()) {
        m_advice->setText(Tr::tr("Saved as %1").arg(path));
        m_job->setSavedPath(path);
    }
}

void TrialDialog::reject() {
    m_local->stop();
    QDialog::reject();
}

} // namespace jobfit::ui
