#include "core/plan/fix.h"

#include <algorithm>

namespace jobfit {

void applyFix(Plan& plan, const Fix& fix) {
    const Overloaded apply{
        [&](const change::Tier& tier) { plan.tier = tier.name; },
        [&](const change::Setting& setting) { plan.settings[setting.id] = setting.value; },
        [&](const change::Headroom& headroom) { plan.headroom.own[headroom.resource] = headroom.percent; },
        [&](const change::Gpus& gpus) { plan.shape.gpus = gpus.perNode; },
        [&](const change::StoragePlace& place) { plan.storagePlace = place.id; },
        [&](const change::Qos& qos) { plan.job.qos = qos.name; },
        [&](const change::Trial& trial) { plan.shape.trial = trial.isOn; },
        [&](const change::ClearPeak& peak) {
            visitResource(
                peak.resource, [](auto& typed) { typed.reset(); }, plan.typed);
        },
        [&](const change::ConfirmAllGpus&) { plan.shape.usesAllGpus = true; },
        [&](const change::AllowSegments&) { plan.shape.segments = true; },
        [&](const change::AllowAmd&) { plan.allowAmd = true; },
        [&](const change::AllowArm&) { plan.allowArm = true; },
    };
    for (const PlanChange& change : fix.changes)
        std::visit(apply, change);

    // Last first, so that the earlier offsets stay true.
    QList<TextEdit> edits = fix.edits;
    std::ranges::sort(edits, std::greater(), &TextEdit::offset);
    for (const TextEdit& edit : edits)
        plan.editedScript.replace(edit.offset, edit.length, edit.replacement);
}

} // namespace jobfit
