#include "core/sizing/peak_advice.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"

namespace jobfit {
namespace {

QString nouns(const QList<Resource>& resources) {
    QStringList words;
    std::ranges::transform(resources, std::back_inserter(words), resourceNoun);
    return QLocale().createSeparatedList(words);
}

template <class Accepts>
QList<Resource> resourcesWhere(const Sizing& sizing, Accepts accepts) {
    QList<Resource> resources;
    forEachResource(
        [&](Resource resource, const auto& need) {
            if (accepts(resource, need))
                resources << resource;
        },
        sizing.needs);
    return resources;
}

void checkUnknown(Diagnostics& found, const Sizing& sizing) {
    const Needs& needs = sizing.needs;
    const QString measure = Tr::tr("Run a small trial, and bring back its log or type its peak.");
    if (resourcesWhere(sizing, [](Resource, const auto& need) { return need.value.has_value(); }).isEmpty() &&
        sizing.demand.gpusPerNode == 0 && !sizing.demand.shape.trial) {
        found.append({Severity::Error, "no-peaks", Field::Peaks, Tr::tr("There is nothing to size yet."),
                      Tr::tr("Give at least one peak: cores, GPU memory, RAM, storage or time.")});
        return;
    }
    const auto unknown = [&](Resource resource, const QString& message) {
        found.append({Severity::Warning, "unknown-" + idOf(resource), Field::Peaks, message, measure, {}, resource});
    };
    const Request& request = sizing.request;
    if (!needs.cores.value) {
        unknown(Resource::Cpu, Tr::tr("The number of cores is unknown, so this is a trial with %1.")
                                   .arg(displayText(core * request.totalCores())));
    }
    if (sizing.demand.gpusPerNode > 0 && !needs.vram.value)
        unknown(Resource::Vram, Tr::tr("GPU memory is unknown, so this is a trial on the smallest suitable card."));
    if (!needs.ram.value)
        unknown(Resource::Ram, Tr::tr("RAM is unknown, so this is a trial with %1.").arg(displayText(*request.ram)));
    if (!needs.time.value) {
        unknown(Resource::Time,
                Tr::tr("The time is unknown, so this is a trial of at most %1.").arg(displayText(*request.time)));
    }
}

void checkGpuCount(Diagnostics& found, const Sizing& sizing) {
    const std::optional<Bytes> vram = sizing.needs.vram.value;
    if (vram > Bytes() && sizing.demand.gpusPerNode == 0) {
        found.append({Severity::Error,
                      "no-gpu",
                      Field::Peaks,
                      Tr::tr("The job uses GPU memory, but asks for no GPU."),
                      Tr::tr("Ask for one, or set GPU memory to 0."),
                      {{Tr::tr("Use one GPU"), {change::Gpus{1}}}},
                      Resource::Vram});
    } else if (vram == Bytes() && sizing.demand.gpusPerNode > 0) {
        found.append({Severity::Warning,
                      "idle-gpus",
                      Field::Peaks,
                      Tr::tr("The job uses no GPU memory, so a GPU would sit idle."),
                      Tr::tr("Ask for none, or give the GPU memory that it uses."),
                      {{Tr::tr("Use no GPU"), {change::Gpus{0}}}},
                      Resource::Vram});
    }
}

void checkLowerBounds(Diagnostics& found, const Sizing& sizing) {
    const QList<Resource> bounds = resourcesWhere(sizing, [](Resource, const auto& need) {
        return need.peak.kind == FigureKind::LowerBound && need.peak.source != Source::Recipe &&
               !need.peak.value->isZero();
    });
    if (bounds.isEmpty())
        return;
    const QList<Resource> raised =
        resourcesWhere(sizing, [](Resource, const auto& need) { return need.value && !need.leastHeadroom.isZero(); });
    QString remedy = Tr::tr("Size the job again from a complete run at the full batch size.");
    if (!raised.isEmpty())
        remedy.prepend(Tr::tr("Headroom is at least 50% for %1.").arg(nouns(raised)) + ' ');
    found.append({Severity::Warning, "lower-bound", Field::Peaks,
                  Tr::tr("The full run may need more %1 than this run showed.").arg(nouns(bounds)), remedy});
}

void leadToTrial(Diagnostics& found, const Sizing& sizing, const Plan& plan) {
    if (plan.shape.trial) {
        found.append({Severity::Note,
                      "trial",
                      Field::Peaks,
                      Tr::tr("This is a trial, which stops within %1. Give the program a small part of the work.")
                          .arg(displayText(*sizing.request.time)),
                      Tr::tr("Afterwards, bring back the .jobfit file that it leaves, or else its log."),
                      {{Tr::tr("Back to the full run"), {change::Trial{false}}}}});
        return;
    }
    const QList<Resource> guessed = resourcesWhere(
        sizing, [](Resource, const auto& need) { return need.value && need.peak.kind == FigureKind::Guess; });
    if (guessed.isEmpty())
        return;
    const bool withTime = guessed.contains(Resource::Time);
    found.append({withTime ? Severity::Warning : Severity::Note,
                  "guess",
                  Field::Peaks,
                  Tr::tr("The recipe only guesses at %1.").arg(nouns(guessed)) +
                      (withTime ? ' ' + Tr::tr("The time may be several times too high or too low.") : QString()),
                  Tr::tr("A short trial shows the real figures before you queue for the full run."),
                  {{Tr::tr("Write a trial first"), {change::Trial{true}}}}});
}

void checkItems(Diagnostics& found, const Plan& plan) {
    const std::optional<Bytes> sum = plan.storageItems.total();
    if (plan.typed.storage && sum > plan.typed.storage) {
        found.append({Severity::Warning,
                      "items-exceed",
                      Field::Peaks,
                      Tr::tr("The storage items add up to %1, but the %2 given as the whole is used.")
                          .arg(displayText(*sum), displayText(*plan.typed.storage)),
                      Tr::tr("Clear the whole to use their sum."),
                      {},
                      Resource::Storage});
    }
}

/// Judged on the headroom alone: falling under the band through rounding draws no warning.
void checkHeadroom(Diagnostics& found, const Sizing& sizing, const Plan& plan) {
    const auto isAdjustable = [&](Resource resource, const auto& need) {
        return need.value && !need.value->isZero() && need.peak.kind != FigureKind::Need &&
               (resource != Resource::Cpu || !sizing.needs.coresAreFixed);
    };
    const auto use = [](Percent headroom) { return Percent(10'000 / (100 + headroom.count())); };
    const QList<Resource> thin = resourcesWhere(sizing, [&](Resource resource, const auto& need) {
        return isAdjustable(resource, need) && resource != Resource::Cpu && use(need.headroom) > mostGoodUse;
    });
    const QList<Resource> generous = resourcesWhere(sizing, [&](Resource resource, const auto& need) {
        return isAdjustable(resource, need) && need.peak.kind == FigureKind::Peak &&
               use(plan.headroom.of(resource)) < leastGoodUse;
    });
    if (!thin.isEmpty()) {
        found.append({Severity::Warning, "thin-headroom", Field::Headroom,
                      Tr::tr("There is little headroom on %1: a run just above the peak would fail.").arg(nouns(thin)),
                      Tr::tr("About 20% is usual.")});
    }
    if (!generous.isEmpty()) {
        found.append({Severity::Warning, "much-headroom", Field::Headroom,
                      Tr::tr("The job would use under 70% of the %1 it reserves.").arg(nouns(generous)),
                      Tr::tr("It waits longer and keeps others waiting. If its use is spiky, run more trials.")});
    }
}

} // namespace

Diagnostics peakAdvice(const Sizing& sizing, const Plan& plan) {
    Diagnostics found;
    checkUnknown(found, sizing);
    checkGpuCount(found, sizing);
    checkLowerBounds(found, sizing);
    leadToTrial(found, sizing, plan);
    checkItems(found, plan);
    checkHeadroom(found, sizing, plan);
    return found;
}

} // namespace jobfit
