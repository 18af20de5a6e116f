#include "ui/pages/gpu_memory_form.h"

#include "core/base/quantity_parser.h"
#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/cluster/slurm_cluster.h"
#include "ui/memory.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"

namespace jobfit::ui {

GpuMemoryForm::GpuMemoryForm(Planner& planner, Memory& memory, QWidget* parent)
    : QWidget(parent), m_planner(planner), m_memory(memory) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(headingLabel(Tr::tr("How much memory does one of these GPUs have?")));
    column->addWidget(hintLabel(Tr::tr(
        "Slurm does not say. The cluster's web pages do, as does nvidia-smi in a job. Your answer is remembered.")));
}

bool GpuMemoryForm::refresh() {
    QStringList asked{m_planner.plan().clusterId};
    const QList<NodeTier> tiers = m_planner.cluster() != nullptr ? m_planner.cluster()->tiers : QList<NodeTier>();
    for (const NodeTier& tier : tiers) {
        if (tier.gpus && tier.gpus->asksMemory)
            asked << tier.name;
    }
    setVisible(asked.size() > 1);
    if (std::exchange(m_asked, asked) == asked)
        return false;
    delete std::exchange(m_fields, new QWidget);
    auto* form = new Form;
    form->setVerticalSpacing(2);
    for (const QString& name : asked.mid(1))
        form->addRow(name, fieldFor(*m_planner.cluster()->findTier(name)));
    m_fields->setLayout(form);
    layout()->addWidget(m_fields);
    return true;
}

QWidget* GpuMemoryForm::fieldFor(const NodeTier& tier) {
    auto* field = new AmountField(
        "gpuMemory", Tr::tr("e.g. %1").arg(displayText(gibibyte * 40)), [this, name = tier.name](const QString& text) {
            const Result<Bytes> size = text.trimmed().isEmpty() ? Bytes() : parseSize(text, gibibyte);
            return size.and_then([&](Bytes given) {
                return stateGpuMemory(*m_planner.cluster(), name, given.isZero() ? std::nullopt : std::optional(given))
                    .transform([&](const Cluster& cluster) {
                        m_planner.carryCluster(cluster);
                        m_memory.write([cluster] { static_cast<void>(rememberGpuMemory(cluster)); });
                        return given.isZero() ? QString() : exactText(given);
                    });
            });
        });
    const auto show = [this, field, name = tier.name] {
        const NodeTier* now = m_planner.cluster() != nullptr ? m_planner.cluster()->findTier(name) : nullptr;
        if (now == nullptr || !now->gpus)
            return;
        const TierGpus& gpus = *now->gpus;
        const QString assumed =
            gpus.model.memory ? Tr::tr("taken as %1 until you say").arg(gpus.model.name) : Tr::tr("unknown");
        field->display(gpus.statedMemory ? exactText(*gpus.statedMemory) : QString(),
                       gpus.statedMemory ? gpus.model.name : assumed);
    };
    connect(&m_planner, &Planner::changed, field, show);
    show();
    return field;
}

} // namespace jobfit::ui
