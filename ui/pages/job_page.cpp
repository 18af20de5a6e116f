#include "ui/pages/job_page.h"

#include "core/base/translation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace jobfit::ui {
namespace {

Access<QString> detail(QString JobDetails::*member) {
    return inPlan(&Plan::job, member);
}

} // namespace

JobPage::JobPage(Planner& planner)
    : StepPage(planner, Tr::tr("What should the script do?"),
               Tr::tr("Paths are the cluster's, so they are not checked here.")) {}

QWidget* JobPage::build(QVBoxLayout& body) {
    Bindings& bind = bindings();
    QLineEdit* name = bind.line("name", Tr::tr("e.g. my-first-job"), detail(&JobDetails::name));
    m_command = bind.shell("command", {}, 3, detail(&JobDetails::command));
    m_account = bind.line("account", {}, detail(&JobDetails::account));
    m_place = choiceBox("place");
    connect(m_place, &QComboBox::activated, this,
            [this] { planner().edit([&](Plan& plan) { plan.storagePlace = m_place->currentData().toString(); }); });
    m_inputs = bind.line("inputs", Tr::tr("a folder; the command finds it at \"$JOB_INPUT\""),
                         detail(&JobDetails::inputFolder));
    m_results = bind.line("results", Tr::tr("where \"$JOB_OUTPUT\" ends up; results-JOBID if empty"),
                          detail(&JobDetails::resultFolder));

    m_form = new Form;
    m_form->addRow(Tr::tr("Name"), name);
    m_form->addRow(Tr::tr("Command"), m_command);
    m_form->addRow(Tr::tr("Account"), m_account);
    m_form->addRow(Tr::tr("Modules"), modulesField());
    m_form->addRow(Tr::tr("Set-up lines"),
                   bind.shell("setup", Tr::tr("e.g. source ~/venv/bin/activate"), 2, detail(&JobDetails::setup)));
    m_form->addRow(Tr::tr("Files go in"), m_place);
    m_form->addRow(Tr::tr("Inputs"), m_inputs);
    m_form->addRow(Tr::tr("Results"), m_results);
    QCheckBox* records = bind.check("recordsPeaks", Tr::tr("Record its peaks, to size the next run from"),
                                    inPlan(&Plan::job, &JobDetails::recordsPeaks));
    QLineEdit* recorder = bind.line("recorder", Tr::tr("its file on the cluster, if it is not on the path"),
                                    detail(&JobDetails::recorder));
    m_form->addRow({}, records);
    m_form->addRow(QStringLiteral("jobfit-cli"), recorder);
    bind.watch([this, records, recorder](const Plan& plan) {
        m_form->setRowShown(records, !plan.shape.trial);
        m_form->setRowShown(recorder, plan.recordsPeaks());
    });
    body.addLayout(m_form);
    body.addWidget(moreFold());
    body.addWidget(diagnosticList());
    body.addStretch();
    return name;
}

QWidget* JobPage::modulesField() {
    QLineEdit* edit = bindings().words("modules", Tr::tr("the cluster's software to load, if any"),
                                       inPlan(&Plan::job, &JobDetails::modules));
    QPushButton* add = plainButton(Tr::tr("Add"), "addModule");
    add->setAccessibleName(Tr::tr("Add one of the cluster's modules"));
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& module : planner().cluster()->modules) {
            QAction* action = menu->addAction(withoutMnemonic(module), this, [this, module] {
                planner().edit([&](Plan& plan) { plan.job.modules << module; });
            });
            action->setEnabled(!planner().plan().job.modules.contains(module));
        }
    });
    bindings().watch([this, add](const Plan&) { add->setVisible(!planner().cluster()->modules.isEmpty()); });

    auto* field = new QWidget;
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(edit, 1);
    row->addWidget(add);
    field->setFocusProxy(edit);
    return field;
}

QWidget* JobPage::moreFold() {
    Bindings& bind = bindings();
    m_optionalAccount = bind.line("optionalAccount", Tr::tr("your default"), detail(&JobDetails::account));
    m_moreForm = new Form;
    m_moreForm->addRow(Tr::tr("Run in"),
                       bind.line("folder", Tr::tr("the folder that you submit from"), detail(&JobDetails::workFolder)));
    m_moreForm->addRow(Tr::tr("Mail"),
                       bind.line("mail", Tr::tr("an address to tell when the job ends"), detail(&JobDetails::mail)));
    m_moreForm->addRow(Tr::tr("Account"), m_optionalAccount);
    m_moreForm->addRow(Tr::tr("Partition"), bind.suggestion("partition", Tr::tr("the right one for the tier"),
                                                            detail(&JobDetails::partition),
                                                            [this] { return planner().cluster()->partitionNames(); }));
    m_moreForm->addRow(Tr::tr("QOS"),
                       bind.suggestion("qos", Tr::tr("the usual quality of service"), detail(&JobDetails::qos),
                                       [this] { return planner().cluster()->qosNames(); }));
    return bind.fold(Tr::tr("Folder, mail, partition and QOS"), "moreFold", m_moreForm, [this](const Plan& plan) {
        const JobDetails& job = plan.job;
        return !(job.workFolder + job.mail + job.partition + job.qos).isEmpty() ||
               (!job.account.isEmpty() && !accountRule().required);
    });
}

const AccountRule& JobPage::accountRule() const {
    return planner().cluster()->accountRule(planner().sizing().request.totalGpus() > 0);
}

void JobPage::refresh() {
    const Request& request = planner().sizing().request;
    const JobDetails& job = planner().plan().job;
    m_form->setRowShown(m_place, !planner().sizing().demand.needsLocalSsd);
    m_form->setRowShown(m_account, accountRule().required);
    m_moreForm->setRowShown(m_optionalAccount, !accountRule().required);
    m_account->setPlaceholderText(accountRule().form);
    m_form->setRowShown(m_inputs, request.localDisk || job.mentions(inputVariable) || !job.inputFolder.isEmpty() ||
                                      m_inputs->hasFocus());
    m_form->setRowShown(m_results, request.localDisk || job.mentions(outputVariable) || !job.resultFolder.isEmpty() ||
                                       m_results->hasFocus());
    const QString example = request.localDisk ? R"(python train.py "$JOB_INPUT" "$JOB_OUTPUT")" : "python train.py";
    m_command->setPlaceholderText(Tr::tr("e.g. %1").arg(example));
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
    return found;
}

bool JobPage::validatePage() {
    if (!hasError(diagnosticsOf({Field::Job})))
        return true;
    if (m_account->isVisible() && m_account->text().trimmed().isEmpty())
        m_account->setFocus(Qt::OtherFocusReason);
    revealDiagnostics();
    return false;
}

} // namespace jobfit::ui
