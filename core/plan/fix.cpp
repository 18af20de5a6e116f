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
            visitResource(peak.resource, [](auto& typed) { typed.reset(); }, plan.typed);
        },
        [&](const change::ConfirmAllGpus&) { plan.shape.usesAllGpus = true; },
        [&](const change::AllowSegments&) { plan.shape.segments = true; },
        [&](const change::AllowAmd&) { plan.allowAmd = true; },
        [&](const change::AllowArm&) { plan.allowArm = true; },
        [&](const change::ResetScript&) { plan.script = {}; },
        [&](const change::ScriptBase& base) { plan.script.base = base.text; },
    };
    for (const PlanChange& change : fix.changes)
        std::visit(apply, change);
}

QString withEdits(QStringView text, QList<TextEdit> edits) {
    std::ranges::stable_sort(edits, [](const TextEdit& one, const TextEdit& other) {
        return std::pair(one.offset, one.length) < std::pair(other.offset, other.length);
    });
    QString result;
    qsizetype done = 0;
    for (const TextEdit& edit : std::as_const(edits)) {
        result.append(text.sliced(done, edit.offset - done)).append(edit.replacement);
        done = edit.end();
    }
    return result.append(text.sliced(done));
}

} // namespace jobfit
