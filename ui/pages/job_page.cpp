#include "ui/pages/job_page.h"

#include "core/base/translation.h"
#include "core/plan/input_list.h"
#include "core/plan/launchers.h"
#include "core/sizing/job_advice.h"
#include "core/workload/example_commands.h"
#include "ui/awaited.h"
#include "ui/file_choice.h"
#include "ui/pages/job_fields.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace jobfit::ui {

JobPage::JobPage(Planner& planner) : StepPage(planner, {}, {}) {}

void JobPage::addOwnRow(Form& form, const QString& label, QWidget* control,
                        const std::function<bool(const Plan&)>& isNeeded, const QString& hint) {
    form.addRow(label, control, hint);
    bindings().watch([&form, control, isNeeded](const Plan& plan) {
        form.setRowShown(control, !plan.script.isOpened() && (!isNeeded || isNeeded(plan) || control->hasFocus()));
    });
}

QWidget* JobPage::build(QVBoxLayout& body) {
    Bindings& bind = bindings();
    QLineEdit* name = bind.line("name", Tr::tr("e.g. my-first-job"), jobDetail(&JobDetails::name));
    m_account = bind.suggestion("account", {}, jobDetail(&JobDetails::account),
                                [this] { return planner().cluster()->accounts; });
    m_form = new Form;
    m_form->addRow(Tr::tr("Name"), name);
    addOwnRow(*m_form, Tr::tr("Command"), commandField());
    m_form->addRow(Tr::tr("Account"), m_account);
    addLaunchRows();
    addOwnRow(*m_form, Tr::tr("Modules"), modulesField(bind, planner(), "modules"));
    addOwnRow(*m_form, Tr::tr("Environment"), environmentField(bind, planner(), "environment"));
    addOwnRow(*m_form, Tr::tr("Set-up lines"), setupField(bind, "setup"));
    addFileRows();
    addOwnRow(*m_form, {},
              bind.check("recordsPeaks", Tr::tr("Record its peaks, to size the next run from"),
                         inPlan(&Plan::job, &JobDetails::recordsPeaks)),
              [](const Plan& plan) { return !plan.shape.trial; });
    addOwnRow(*m_form, QStringLiteral("jobfit-cli"),
              bind.line("recorder", Tr::tr("its file on the cluster, if it is not on the path"),
                        jobDetail(&JobDetails::recorder)),
              &Plan::recordsPeaks);
    body.addLayout(m_form);
    body.addWidget(moreFold());
    body.addWidget(diagnosticList());
    body.addStretch();
    return name;
}

QWidget* JobPage::commandField() {
    QPlainTextEdit* command = bindings().shell("command", {}, 3, jobDetail(&JobDetails::command));
    QPushButton* examples = plainButton(Tr::tr("E&xamples"), "examples");
    auto* menu = new QMenu(examples);
    examples->setMenu(menu);
    examples->setFocusPolicy(Qt::NoFocus);
    for (const ExampleCommand& example : exampleCommands()) {
        menu->addAction(translateData(example.title), this, [this, example, command] {
            planner().edit([&](Plan& plan) { example.applyTo(plan.job); });
            command->setFocus();
        });
    }
    bindings().watch([this, command, examples](const Plan& plan) {
        const bool isLocal = planner().sizing().request.localDisk;
        command->setPlaceholderText(
            Tr::tr("e.g. %1").arg(isLocal ? R"(python train.py "$JOB_INPUT" "$JOB_OUTPUT")" : "python train.py"));
        // An example would replace what has been typed.
        examples->setVisible(plan.job.command.isEmpty());
    });
    return fieldRow({command, examples});
}

void JobPage::addLaunchRows() {
    auto* torchrun = new QCheckBox(Tr::tr("Start it with torchrun, once for each GPU"));
    torchrun->setObjectName("torchrun");
    connect(torchrun, &QCheckBox::clicked, this,
            [this](bool isOn) { planner().edit([isOn](Plan& plan) { plan.job.torchrun = isOn; }); });
    addOwnRow(*m_form, {}, torchrun, [this, torchrun](const Plan& plan) {
        torchrun->setChecked(usesTorchrun(plan.job, planner().sizing()));
        return startsPython(plan.job.command) && suitsTorchrun(plan.job, planner().sizing().request);
    });

    Bindings& bind = bindings();
    QLineEdit* list =
        bind.line("list", Tr::tr("optional: a file with one input on each line"), jobDetail(&JobDetails::listFile));
    QSpinBox* lines = bind.count("listLength", mostTasks, inPlan(&Plan::shape, &JobShape::arraySize));
    lines->setAccessibleName(Tr::tr("The number of inputs"));
    QPushButton* count = plainButton(Tr::tr("Count…"), "countList");
    count->setAccessibleName(Tr::tr("Count the lines of a copy of the list on this computer"));
    connect(count, &QPushButton::clicked, this, &JobPage::countList);
    addOwnRow(
        *m_form, Tr::tr("List of inputs"), fieldRow({list, lines, count}),
        [lines](const Plan& plan) {
            return plan.shape.arraySize > 1 || !plan.job.listFile.isEmpty() || plan.job.mentions(itemVariable) ||
                   lines->hasFocus();
        },
        Tr::tr("Each input is a task. It finds its line in \"$JOB_ITEM\", and its number in $SLURM_ARRAY_TASK_ID."));
    QSpinBox* first = bind.count("arrayStart", mostTasks, inPlan(&Plan::shape, &JobShape::arrayStart));
    first->setMinimum(0);
    addOwnRow(*m_form, Tr::tr("First number"), first,
              [](const Plan& plan) { return plan.shape.arraySize > 1 && plan.job.listFile.isEmpty(); });
}

void JobPage::countList() {
    const QString path = chooseFile(window(), {FileQuestion::Open, Tr::tr("Count the lines of a list")});
    if (path.isEmpty())
        return;
    const Result<int> count = awaited(window(), [path] { return countInputs(path); });
    m_listError = count ? std::nullopt : std::optional(count.error());
    planner().edit([&](Plan& plan) {
        plan.shape.arraySize = count.value_or(plan.shape.arraySize);
        if (count && plan.job.listFile.isEmpty())
            plan.job.listFile = QFileInfo(path).fileName();
    });
    follow();
}

void JobPage::addFileRows() {
    Bindings& bind = bindings();
    m_place = choiceBox("place");
    connect(m_place, &QComboBox::activated, this,
            [this] { planner().edit([&](Plan& plan) { plan.storagePlace = m_place->currentData().toString(); }); });
    addOwnRow(*m_form, Tr::tr("Files go in"), m_place,
              [this](const Plan&) { return !planner().sizing().demand.needsLocalSsd; });
    const auto addFolder = [&](const QString& label, const QString& name, const QString& example,
                               QString JobDetails::* folder, QLatin1String variable) {
        addOwnRow(*m_form, label, bind.line(name, example, jobDetail(folder)),
                  [this, folder, variable](const Plan& plan) {
                      return variable == inputVariable || planner().sizing().request.localDisk ||
                             plan.job.mentions(variable) || !(plan.job.*folder).isEmpty();
                  });
    };
    addFolder(Tr::tr("Inputs"), "inputs", Tr::tr("a folder; the command finds it at \"$JOB_INPUT\""),
              &JobDetails::inputFolder, inputVariable);
    addFolder(Tr::tr("Results"), "results", Tr::tr("where \"$JOB_OUTPUT\" ends up; results-JOBID if empty"),
              &JobDetails::resultFolder, outputVariable);
}

QWidget* JobPage::moreFold() {
    Bindings& bind = bindings();
    m_optionalAccount = bind.suggestion("optionalAccount", Tr::tr("your default"), jobDetail(&JobDetails::account),
                                        [this] { return planner().cluster()->accounts; });
    m_moreForm = new Form;
    addOwnRow(*m_moreForm, Tr::tr("Run in"),
              bind.line("folder", Tr::tr("the folder that you submit from"), jobDetail(&JobDetails::workFolder)));
    addOwnRow(*m_moreForm, Tr::tr("Caches"),
              bind.line("cache", Tr::tr("for downloaded models; outside the home if the cluster has a place"),
                        jobDetail(&JobDetails::cacheFolder)));
    m_moreForm->addRow(Tr::tr("Mail"),
                       bind.line("mail", Tr::tr("an address to tell when the job ends"), jobDetail(&JobDetails::mail)));
    m_moreForm->addRow(Tr::tr("Account"), m_optionalAccount);
    m_moreForm->addRow(Tr::tr("Partition"), bind.suggestion("partition", Tr::tr("the right one for the tier"),
                                                            jobDetail(&JobDetails::partition),
                                                            [this] { return planner().cluster()->partitionNames(); }));
    m_moreForm->addRow(Tr::tr("QOS"),
                       bind.suggestion("qos", Tr::tr("the usual quality of service"), jobDetail(&JobDetails::qos),
                                       [this] { return planner().cluster()->qosNames(); }));
    return bind.fold(Tr::tr("Folders, mail, partition and QOS"), "moreFold", m_moreForm, [this](const Plan& plan) {
        const JobDetails& job = plan.job;
        return plan.script.isOpened() ||
               !(job.workFolder + job.cacheFolder + job.mail + job.partition + job.qos).isEmpty() ||
               (!job.account.isEmpty() && !accountRule().required);
    });
}

const AccountRule& JobPage::accountRule() const {
    return planner().cluster()->accountRule(planner().sizing().request.totalGpus() > 0);
}

void JobPage::refresh() {
    if (planner().plan().script.isOpened())
        setHeading(Tr::tr("Whose job is it?"),
                   Tr::tr("Your script keeps its own commands. Edit them on the next step."));
    else
        setHeading(Tr::tr("What should the script do?"),
                   Tr::tr("Paths are the cluster's, so they are not checked here."));
    m_form->setRowShown(m_account, accountRule().required);
    m_moreForm->setRowShown(m_optionalAccount, !accountRule().required);
    m_account->lineEdit()->setPlaceholderText(accountRule().form);
    showPlaces();
}

void JobPage::showPlaces() {
    const QString chosen = planner().plan().storagePlace;
    const QString current = placeText(planner().sizing().demand.placement);
    m_place->clear();
    m_place->addItem(chosen.isEmpty() && !current.isEmpty() ? Tr::tr("the first place that holds them: %1").arg(current)
                                                            : Tr::tr("the first place that holds them"),
                     QString());
    for (const Placement& placement : placementsOn(*planner().cluster()))
        m_place->addItem(placeText(placement), placement.id());
    m_place->setCurrentIndex(std::max(0, m_place->findData(chosen, Qt::UserRole, Qt::MatchFixedString)));
}

Diagnostics JobPage::diagnostics() const {
    Diagnostics found = diagnosticsOf({Field::Job, Field::Storage});
    // The empty field shows an example; the last step says that it is still empty.
    found.removeIf([](const Diagnostic& one) { return one.code == "no-command"; });
    if (m_listError)
        found.prepend({Severity::Warning, "unreadable", Field::Job, m_listError->toString()});
    return found;
}

bool JobPage::validatePage() {
    // An opened script's mistakes are shown, with their fixes, on the next step.
    if (planner().plan().script.isOpened() || !hasError(diagnosticsOf({Field::Job})))
        return true;
    if (m_account->isVisible() && m_account->currentText().trimmed().isEmpty())
        m_account->setFocus(Qt::OtherFocusReason);
    revealDiagnostics();
    return false;
}

} // namespace jobfit::ui
