#include "ui/pages/workload_page.h"

#include "core/base/translation.h"
#include "core/planner/what_if.h"
#include "ui/awaited.h"
#include "ui/pages/settings_form.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/estimate_view.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace jobfit::ui {

WorkloadPage::WorkloadPage(Planner& planner)
    : StepPage(planner, Tr::tr("What will it run?"),
               Tr::tr("Pick the nearest kind of work for a first estimate. Every question has a default.")) {}

QWidget* WorkloadPage::build(QVBoxLayout& body) {
    m_recipes = awaited(window(), [] {
                    return Result<Collection<Recipe>>(installedRecipes());
                }).value_or(Collection<Recipe>{{planner().recipe()}, {}});
    m_choice = choiceBox("workload");
    for (const Recipe& recipe : std::as_const(m_recipes.items))
        m_choice->addItem(translateData(recipe.title), recipe.id);
    connect(m_choice, &QComboBox::activated, this, [this] {
        const auto choose = [id = m_choice->currentData().toString()](Planner& copy) {
            return copy.chooseWorkload(id);
        };
        if (const Result<void> chosen = awaitChange(window(), planner(), choose); !chosen) {
            m_recipes.errors << chosen.error();
            follow();
        }
    });
    auto* form = new Form;
    m_summary = form->addRow(Tr::tr("Workload"), m_choice, translateData(planner().recipe().summary));
    m_settingsSlot = new QVBoxLayout;
    body.addLayout(form);
    m_settingsSlot->setSpacing(2);
    m_settingsSlot->addWidget(shapeFold());
    m_estimate = new EstimateView;
    body.addLayout(m_settingsSlot);
    body.addWidget(m_estimate);
    body.addWidget(diagnosticList());
    body.addStretch();
    return m_choice;
}

QWidget* WorkloadPage::shapeFold() {
    const auto shape = [](auto member) { return inPlan(&Plan::shape, member); };
    Bindings& bind = bindings();
    auto* form = new Form;
    form->addRow(Tr::tr("GPUs a node"),
                 bind.count("gpus", 0, mostGpusPerNode, Tr::tr("one if needed"), shape(&JobShape::gpus)),
                 Tr::tr("A second GPU sits idle unless the code is written for it."));
    QCheckBox* usesAll = bind.check("usesAllGpus", Tr::tr("My code uses them all"), shape(&JobShape::usesAllGpus));
    QCheckBox* sharded = bind.check("sharded", Tr::tr("One model is spread over them"), shape(&JobShape::sharded));
    form->addRow({}, usesAll);
    form->addRow({}, sharded, Tr::tr("Only then does their memory add up. Give the peak of each GPU."));
    form->addRow(Tr::tr("Workers"),
                 bind.count("threads", 1, mostTasks, Tr::tr("as many as fit"), shape(&JobShape::threads)),
                 Tr::tr("A fixed number of threads or workers gets no extra cores."));
    QSpinBox* tasks = bind.count("tasks", mostTasks, shape(&JobShape::tasks));
    form->addRow(Tr::tr("Tasks"), tasks,
                 Tr::tr("Separate copies of the program that run side by side, such as MPI ranks."));
    form->addRow(Tr::tr("Nodes"),
                 bind.count("nodes", 1, mostNodes, Tr::tr("fewest that fit"), shape(&JobShape::nodes)));
    form->addRow(Tr::tr("Inputs"), bind.count("arraySize", mostTasks, shape(&JobShape::arraySize)),
                 Tr::tr("Independent inputs run as an array of small jobs. Give the peaks of one."));
    QSpinBox* throttle = bind.count("arrayThrottle", 1, mostTasks, Tr::tr("no limit"), shape(&JobShape::arrayThrottle));
    form->addRow(Tr::tr("At once"), throttle);
    form->addRow({}, bind.check("segments", Tr::tr("The program resumes from checkpoints"), shape(&JobShape::segments)),
                 Tr::tr("Then a job that is over the time limit can run in segments."));
    bind.watch([=, this](const Plan& plan) {
        // A recipe that asks these itself has the last word.
        form->setRowShown(tasks, planner().recipe().tasks.isEmpty());
        form->setRowShown(usesAll, plan.shape.gpus > 1);
        form->setRowShown(sharded, plan.shape.gpus > 1 && !planner().sizing().estimate.gpuMemory);
        form->setRowShown(throttle, plan.shape.arraySize > 1);
    });
    return bind.fold(Tr::tr("Several GPUs, MPI, many inputs or checkpoints"), "shapeFold", form, [](const Plan& plan) {
        JobShape usual;
        usual.trial = plan.shape.trial;
        return plan.shape != usual;
    });
}

void WorkloadPage::refresh() {
    const Recipe& recipe = planner().recipe();
    m_choice->setCurrentIndex(m_choice->findData(recipe.id));
    m_summary->setText(translateData(recipe.summary));
    if (m_settings == nullptr || m_settings->recipeId() != recipe.id) {
        delete m_settings;
        m_settings = new SettingsForm(planner());
        m_settingsSlot->insertWidget(0, m_settings);
        m_settings->show();
        for (const AmountField* field : m_settings->findChildren<AmountField*>())
            connect(field, &AmountField::understandingChanged, this, &WorkloadPage::follow, Qt::QueuedConnection);
        adoptControls();
    }
    m_settings->refresh();
    // A setting that is not understood falls back on its default, whose estimate would mislead.
    const bool isUnderstood = std::ranges::all_of(m_settings->findChildren<AmountField*>(), &AmountField::isUnderstood);
    m_estimate->setVisible(m_estimate->display(planner().sizing()) && isUnderstood);
}

Diagnostics WorkloadPage::diagnostics() const {
    Diagnostics found = diagnosticsOf({Field::Workload, Field::Hardware});
    found.removeIf([this](const Diagnostic& one) {
        return m_estimate->isHidden() ||
               (one.field == Field::Hardware && !isWhatIf(one) && one.severity != Severity::Error);
    });
    for (const Error& error : m_recipes.errors) {
        found.append({Severity::Warning, "broken-recipe", Field::Workload, error.toString(),
                      Tr::tr("That workload is left out until its file is mended.")});
    }
    return found;
}

} // namespace jobfit::ui
