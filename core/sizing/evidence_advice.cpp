#include "core/sizing/evidence_advice.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/evidence/combining.h"
#include "core/evidence/description.h"

namespace jobfit {
namespace {

/// Beyond this, one trial's start-up cost or noise swamps what is learnt from it.
constexpr double longExtrapolation = 10;

void addDoubts(Diagnostics& found, const Sizing& sizing, const Usage& all) {
    for (const Diagnostic& doubt : doubtsInWords(all.doubts)) {
        const auto applies = [&](const auto& need) {
            return !need.value || need.peak.source == Source::Recipe || need.doubts.testFlag(*doubtFromId(doubt.code));
        };
        if (!doubt.resource || visitResource(*doubt.resource, applies, sizing.needs))
            found << doubt;
    }
}

void checkTyped(Diagnostics& found, const Plan& plan, const Usage& all) {
    forEachResource(
        [&](Resource resource, const auto& typed, const auto& seen) {
            if (!typed || typed >= seen.value)
                return;
            found.append({Severity::Warning,
                          "typed-below-" + idOf(resource),
                          Field::Peaks,
                          Tr::tr("For %1, the typed %2 is used, but a run showed %3.")
                              .arg(resourceNoun(resource), displayText(*typed), displayText(*seen.value)),
                          {},
                          {{Tr::tr("Use the run's"), {change::ClearPeak{resource}}}},
                          resource});
        },
        plan.typed, all.figures);
}

void checkGpus(Diagnostics& found, const Sizing& sizing, const Plan& plan, const Usage& all) {
    const int perNode = divideRoundingUp(all.gpus.value_or(0), all.nodes.value_or(1));
    if (perNode < 2 || plan.shape.gpus || sizing.demand.gpusPerNode != 1)
        return;
    found.append({Severity::Warning,
                  "run-had-gpus",
                  Field::Peaks,
                  Tr::tr("The run had %1 GPUs in a node, and this asks for one.").arg(perNode),
                  Tr::tr("If the program used them all, one will take longer, and may not hold the model."),
                  {{Tr::tr("It uses all %1").arg(perNode), {change::Gpus{perNode}, change::ConfirmAllGpus{}}},
                   {Tr::tr("It uses one"), {change::Gpus{1}}}}});
}

void describeScaling(Diagnostics& found, const Needs& needs) {
    const auto add = [&](Severity severity, const char* code, Resource resource, const QString& message,
                         const QString& remedy = {}) {
        found.append({severity, code, Field::Peaks, message, remedy, {}, resource});
    };
    const QString secondTrial =
        Tr::tr("Add a trial of another size, which tells start-up from the cost of each sample.");
    if (const std::optional<Trend>& trend = needs.time.trend) {
        add(Severity::Note, "time-trend", Resource::Time,
            Tr::tr("The trials show %1 of start-up, then %2 for each thousand samples.")
                .arg(displayText(amountOf<Duration>(trend->start)),
                     displayText(amountOf<Duration>(trend->slope * 1000))));
    } else if (needs.time.factor > longExtrapolation) {
        add(Severity::Warning, "long-extrapolation", Resource::Time,
            Tr::tr("The time is one trial's, multiplied by %1, and so is its start-up.")
                .arg(countText(*needs.time.factor)),
            secondTrial);
    }
    if (const std::optional<Trend>& trend = needs.ram.trend) {
        add(Severity::Note, "ram-trend", Resource::Ram,
            trend->slope > 0 ? Tr::tr("RAM grows with the input, by %1 for each thousand samples.")
                                   .arg(displayText(amountOf<Bytes>(trend->slope * 1000)))
                             : Tr::tr("RAM does not grow with the input."));
    } else if (needs.ram.factor) {
        add(*needs.ram.factor > longExtrapolation ? Severity::Warning : Severity::Note, "ram-unscaled", Resource::Ram,
            Tr::tr("RAM is as in the trial. If the program loads all its input, the full run needs more."),
            Tr::tr("A trial of another size tells whether it grows."));
    }
    if (needs.storage.factor) {
        add(Severity::Note, "storage-scaled", Resource::Storage,
            Tr::tr("The storage is the trial's, multiplied by %1.").arg(decimalText(*needs.storage.factor, 1)),
            Tr::tr("If it does not grow with the samples, say so."));
    }
}

void checkFullRun(Diagnostics& found, const Sizing& sizing, const Plan& plan) {
    const RunSize& full = sizing.estimate.fullRun;
    const auto lacksFull = [&](const Run& run) {
        return (run.size.samples && !full.samples) || (run.size.epochs && !full.epochs) ||
               (run.size.batch && !full.batch);
    };
    if (lacksFull(plan.typedRun) ||
        std::ranges::any_of(plan.evidence, [&](const Usage& usage) { return usage.picked && lacksFull(usage.run); })) {
        found.append({Severity::Error, "no-full-run", Field::Peaks,
                      Tr::tr("A trial has a size, but the full run has none to scale it to."),
                      Tr::tr("Give the full run's samples, epochs and batch wherever a trial has them.")});
    }
}

} // namespace

Diagnostics evidenceAdvice(const Sizing& sizing, const Plan& plan) {
    Diagnostics found;
    checkFullRun(found, sizing, plan);
    describeScaling(found, sizing.needs);
    if (plan.evidence.isEmpty())
        return found;
    QStringList diagnosed;
    for (const Usage& usage : pickedUsages(plan.evidence)) {
        if (const std::optional<Diagnostic> failed = diagnosis(usage); failed && !diagnosed.contains(failed->code)) {
            found << *failed;
            diagnosed << failed->code;
        }
    }
    const Usage all = combined(plan.evidence);
    addDoubts(found, sizing, all);
    checkTyped(found, plan, all);
    checkGpus(found, sizing, plan, all);
    return found;
}

} // namespace jobfit
