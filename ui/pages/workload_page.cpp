#include "ui/pages/workload_page.h"

#include "core/base/translation.h"
#include "ui/pages/settings_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diagnostic_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace jobfit::ui {

WorkloadPage::WorkloadPage(Planner& planner)
    : StepPage(planner, Tr::tr("What will it run?"),
               Tr::tr("Every question has a default. If one means nothing to you, leave it as it is.")) {}

QWidget* WorkloadPage::build(QVBoxLayout& body) {
    m_recipes = installedRecipes();
    m_choice = choiceBox("workload");
    for (const Recipe& recipe : std::as_const(m_recipes.items))
        m_choice->addItem(translateData(recipe.title), recipe.id);
    connect(m_choice, &QComboBox::activated, this, [this] {
        if (const Result<void> chosen = planner().chooseWorkload(m_choice->currentData().toString()); !chosen) {
            m_recipes.errors << chosen.error();
            follow();
        }
    });
    auto* form = new Form;
    m_summary = form->addRow(Tr::tr("Workload"), m_choice, translateData(planner().recipe().summary));
    m_settingsSlot = new QVBoxLayout;
    body.addLayout(form);
    body.addLayout(m_settingsSlot);
    body.addWidget(shapeFold());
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
    form->addRow(Tr::tr("Tasks"), bind.count("tasks", mostTasks, shape(&JobShape::tasks)),
                 Tr::tr("Separate copies of the program that run side by side, such as MPI ranks."));
    form->addRow(Tr::tr("Nodes"), bind.count("nodes", 1, mostNodes, Tr::tr("as few as do"), shape(&JobShape::nodes)));
    form->addRow(Tr::tr("Inputs"), bind.count("arraySize", mostTasks, shape(&JobShape::arraySize)),
                 Tr::tr("Independent inputs run as an array of small jobs. Give the peaks of one."));
    QSpinBox* throttle = bind.count("arrayThrottle", 1, mostTasks, Tr::tr("no limit"), shape(&JobShape::arrayThrottle));
    form->addRow(Tr::tr("At once"), throttle);
    form->addRow({}, bind.check("segments", Tr::tr("The program resumes from checkpoints"), shape(&JobShape::segments)),
                 Tr::tr("Then a job that is over the time limit can run in segments."));
    bind.watch([=](const Plan& plan) {
        form->setRowShown(usesAll, plan.shape.gpus > 1);
        form->setRowShown(sharded, plan.shape.gpus > 1);
        form->setRowShown(throttle, plan.shape.arraySize > 1);
    });
    return bind.fold(Tr::tr("Several GPUs, MPI, many inputs or checkpoints"), "shapeFold", form,
                     [](const Plan& plan) { return plan.shape != JobShape(); });
}

void WorkloadPage::refresh() {
    const Recipe& recipe = planner().recipe();
    m_choice->setCurrentIndex(m_choice->findData(recipe.id));
    m_summary->setText(translateData(recipe.summary));
    if (m_settings == nullptr || m_settings->recipeId() != recipe.id) {
        delete m_settings;
        m_settings = new SettingsForm(planner());
        m_settingsSlot->addWidget(m_settings);
        m_settings->show();
        adoptControls();
    }
    m_settings->refresh();
}

Diagnostics WorkloadPage::diagnostics() const {
    Diagnostics found = diagnosticsOf({Field::Workload});
    for (const Error& error : m_recipes.errors) {
        found.append({Severity::Warning, "broken-recipe", Field::Workload, error.toString(),
                      Tr::tr("That workload is left out until its file is mended.")});
    }
    return found;
}

} // namespace jobfit::ui
