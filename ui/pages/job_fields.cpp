#include "ui/pages/job_fields.h"

#include "core/base/translation.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>

namespace jobfit::ui {

namespace {

/// The cluster's module for the environment comes and goes with it.
void chooseEnvironment(JobDetails& job, Environment chosen, const QStringList& offered) {
    const auto moduleFor = [&](Environment environment) {
        const QString pattern = environment == Environment::Conda ? "conda|forge" : "^" + idOf(environment) + "(/|$)";
        return offered.filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)).mid(0, 1);
    };
    if (job.modules.isEmpty() || job.modules == moduleFor(job.environment))
        job.modules = moduleFor(chosen);
    job.environment = chosen;
}

} // namespace

Access<QString> jobDetail(QString JobDetails::* member) {
    return inPlan(&Plan::job, member);
}

QWidget* fieldRow(const QList<QWidget*>& controls, int wide) {
    auto* field = new QWidget;
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins(0, 0, 0, 0);
    for (QWidget* control : controls)
        row->addWidget(control, row->count() == wide ? 1 : 0, Qt::AlignTop);
    field->setFocusProxy(controls.first());
    return field;
}

QWidget* modulesField(Bindings& bind, Planner& planner, const QString& name) {
    QLineEdit* edit =
        bind.words(name, Tr::tr("the cluster's software to load, if any"), inPlan(&Plan::job, &JobDetails::modules));
    QPushButton* add = plainButton(Tr::tr("Add"), name + "Menu");
    add->setAccessibleName(Tr::tr("Add one of the cluster's modules"));
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&planner, menu] {
        menu->clear();
        for (const QString& module : planner.cluster()->modules) {
            QAction* action = menu->addAction(withoutMnemonic(module), menu, [&planner, module] {
                planner.edit([&](Plan& plan) { plan.job.modules << module; });
            });
            action->setEnabled(!planner.plan().job.modules.contains(module));
        }
    });
    bind.watch([&planner, add](const Plan&) {
        add->setVisible(planner.cluster() != nullptr && !planner.cluster()->modules.isEmpty());
    });
    return fieldRow({edit, add});
}

QWidget* environmentField(Bindings& bind, Planner& planner, const QString& name) {
    QComboBox* kind = choiceBox(name);
    // Both in the order of Environment.
    kind->addItems({Tr::tr("none"), "conda", "venv", "uv", "Apptainer"});
    const QStringList examples{Tr::tr("conda, venv, uv or a container, if it uses one"),
                               Tr::tr("its name or folder; base if empty"), Tr::tr("its folder; .venv if empty"),
                               Tr::tr("the project's folder; the job's if empty"),
                               Tr::tr("e.g. %1").arg("~/images/pytorch.sif")};
    kind->setMinimumContentsLength(9);
    QLineEdit* where = bind.line(name + "Name", {}, jobDetail(&JobDetails::environmentName));
    where->setAccessibleName(Tr::tr("The environment's name, folder or image"));
    QObject::connect(kind, &QComboBox::activated, kind, [&planner](int index) {
        const QStringList offered = planner.cluster() != nullptr ? planner.cluster()->modules : QStringList();
        planner.edit([&](Plan& plan) { chooseEnvironment(plan.job, static_cast<Environment>(index), offered); });
    });
    bind.watch([=](const Plan& plan) {
        kind->setCurrentIndex(static_cast<int>(plan.job.environment));
        where->setPlaceholderText(examples.at(kind->currentIndex()));
        where->setEnabled(plan.job.environment != Environment::None);
    });
    return fieldRow({kind, where}, 1);
}

QPlainTextEdit* setupField(Bindings& bind, const QString& name) {
    return bind.shell(name, Tr::tr("e.g. %1").arg("export WANDB_MODE=offline"), 2, jobDetail(&JobDetails::setup));
}

} // namespace jobfit::ui
