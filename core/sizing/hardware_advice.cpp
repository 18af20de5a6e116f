#include "core/sizing/hardware_advice.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/sizing/preference.h"

namespace jobfit {
namespace {

Fix builtForCuda(int version, const QString& label) {
    return {label.arg(version), {change::Setting{cudaSetting, QString::number(version)}}};
}

Fix segmentsFix(const Request& cut) {
    return {Tr::tr("Run in %1 segments").arg(cut.segments), {change::AllowSegments{}}};
}

/// The most headroom with which the resource would fit the tier, if its peak does.
std::optional<Fix> lessHeadroom(const Sizing& sizing, Resource resource) {
    const TierFit& fit = *sizing.chosenFit();
    const Amounts ceilings = fit.target.ceilings(fit.least);
    const auto most = [](const auto& need, const auto& ceiling) -> std::optional<Percent> {
        if (!need.value || !ceiling || *need.value <= *ceiling || need.peak.value->isZero())
            return std::nullopt;
        for (Percent less = need.headroom - Percent(1); less >= need.leastHeadroom; less = less - Percent(1)) {
            if (increasedBy(*need.peak.value, less) <= *ceiling)
                return less;
        }
        return std::nullopt;
    };
    const std::optional<Percent> percent = visitResource(resource, most, sizing.needs, ceilings);
    if (!percent)
        return std::nullopt;
    return Fix{Tr::tr("Cut its headroom to %1").arg(displayText(*percent)), {change::Headroom{resource, *percent}}};
}

void addFixes(Diagnostic& error, const Sizing& sizing, const Cluster& cluster) {
    const TierFit& fit = *sizing.chosenFit();
    if (error.resource == Resource::Time) {
        if (const std::optional<Request> cut = inSegments(fit.least, fit.target)) {
            error.remedy += ' ' + Tr::tr("A program that resumes from checkpoints can run in segments.");
            error.fixes << segmentsFix(*cut);
        }
    } else if (error.resource == Resource::Storage && !sizing.demand.needsLocalSsd) {
        error.remedy = storageWaysOut(cluster);
        error.fixes << placesOnRequest(cluster);
    } else if (error.code == "cuda-mismatch") {
        error.fixes << builtForCuda(olderCuda, Tr::tr("Use a CUDA %1 build"));
    }
    if (const std::optional<Fix> fix = error.resource ? lessHeadroom(sizing, *error.resource) : std::nullopt)
        error.fixes << *fix;
}

void checkBuilds(Diagnostics& found, const NodeTier& tier, const Plan& plan, bool usesGpu) {
    if (usesGpu && needsAmdBuild(tier, plan)) {
        found.append({Severity::Warning,
                      "amd-build",
                      Field::Hardware,
                      Tr::tr("%1 is an AMD card, which does not run CUDA software.").arg(tier.name),
                      Tr::tr("Install the ROCm build of your software first."),
                      {{Tr::tr("I have a ROCm build"), {change::AllowAmd{}}}}});
    }
    if (needsArmBuild(tier, plan)) {
        found.append({Severity::Warning,
                      "arm-build",
                      Field::Hardware,
                      Tr::tr("%1 has Arm processors, which do not run x86 programs or environments.").arg(tier.name),
                      Tr::tr("Build your environment on one of these nodes first."),
                      {{Tr::tr("I have an Arm build"), {change::AllowArm{}}}}});
    }
}

void checkCuda(Diagnostics& found, const Sizing& sizing, const Plan& plan) {
    const GpuWants& wants = sizing.demand.gpu;
    const NodeTier& tier = sizing.chosenFit()->target.tier;
    if (wants.cudaAssumed && wants.cuda < newerCuda && !runsCuda(*tier.gpus, newerCuda)) {
        found.append({Severity::Warning,
                      "cuda-assumed",
                      Field::Hardware,
                      Tr::tr("This assumes software built for CUDA 12: %1 cannot run CUDA 13.").arg(tier.name),
                      Tr::tr("What pip installs as PyTorch today needs CUDA 13. In Python, torch.version.cuda tells."),
                      {builtForCuda(newerCuda, Tr::tr("Mine needs CUDA %1")),
                       builtForCuda(wants.cuda, Tr::tr("Mine is built for CUDA %1"))}});
    }
    if (!plan.tier.isEmpty())
        return;
    for (const TierFit& earlier : sizing.tiers.first(*sizing.chosen)) {
        if (earlier.excesses.isEmpty() && earlier.timeExcess <= sizing.chosenFit()->timeExcess &&
            earlier.shareOfRecommended >= sizing.chosenFit()->shareOfRecommended && earlier.mismatches.size() == 1 &&
            earlier.mismatches[0].limitedBy == "cuda") {
            found.append({Severity::Note,
                          "older-cuda",
                          Field::Hardware,
                          Tr::tr("With software built for CUDA 12, the smaller %1 would do.").arg(earlier.name()),
                          Tr::tr("PyTorch has such a build up to version 2.14, called cu126."),
                          {builtForCuda(olderCuda, Tr::tr("Use a CUDA %1 build"))}});
            return;
        }
    }
}

void offerUnifiedMemory(Diagnostics& found, const Sizing& sizing) {
    const auto isUnified = [](const TierFit& fit) { return fit.fits() && fit.target.tier.gpus->model.unifiedMemory; };
    const auto unified = std::ranges::find_if(sizing.tiers, isUnified);
    if (sizing.demand.vram <= largeModelMemory || unified == sizing.tiers.end() || isUnified(*sizing.chosenFit()))
        return;
    found.append({Severity::Note,
                  "unified-memory",
                  Field::Hardware,
                  Tr::tr("If the job streams very large data, %1 has unified CPU and GPU memory.").arg(unified->name()),
                  Tr::tr("It is scarce, so take it only for that."),
                  {{Tr::tr("Use %1").arg(unified->name()), {change::Tier{unified->name()}}}}});
}

void checkCompromises(Diagnostics& found, const Sizing& sizing) {
    const TierFit& fit = *sizing.chosenFit();
    const Request& request = sizing.request;
    if (fit.holdsGuess()) {
        Diagnostic held{
            Severity::Warning,
            "time-held",
            Field::Hardware,
            Tr::tr("The recipe guesses %1 on %2. With headroom that is over the limit, so the request is held to %3.")
                .arg(displayText(*fit.needs.time.peak.value), fit.name(), displayText(*request.time)),
            Tr::tr("Time a trial. If the guess is right, the job needs checkpoints and segments, or less work."),
            {},
            Resource::Time};
        if (const std::optional<Request> cut = inSegments(leastRequest(fit.demand, &fit.target), fit.target))
            held.fixes << segmentsFix(*cut);
        found << held;
    }
    if (fit.shareOfRecommended < 1) {
        found.append({Severity::Warning, "below-recommended", Field::Hardware,
                      Tr::tr("%1 gives less than is recommended, but meets the minimum: %2, %3 of RAM and %4 of disk.")
                          .arg(fit.name(), displayText(core * request.totalCores()), displayText(*request.ram),
                               displayText(request.storage.value_or(Bytes()))),
                      sizing.estimate.costOfLess});
    }
}

void noteUnchecked(Diagnostics& found, const Sizing& sizing) {
    const TierFit& fit = *sizing.chosenFit();
    const Amounts ceilings = fit.target.ceilings(fit.least);
    const GpuWants& wants = fit.demand.gpu;
    if (fit.demand.gpusPerNode > 0 && fit.target.tier.gpus->model.isUnknown &&
        (wants.bf16 || wants.fp8 || wants.flashAttention)) {
        found.append({Severity::Warning, "card-unchecked", Field::Hardware,
                      Tr::tr("The card of %1 is not in the catalogue, so whether it runs this job is unchecked.")
                          .arg(fit.name()),
                      Tr::tr("A short trial on it tells.")});
    }
    if (fit.demand.gpusPerNode > 0 && !ceilings.vram) {
        found.append({Severity::Warning, "vram-unchecked", Field::Hardware,
                      Tr::tr("The GPU memory of %1 is unknown, so it is unchecked.").arg(fit.name()),
                      Tr::tr("On such a node, nvidia-smi shows it.")});
    }
    if (!fit.target.tier.isRamKnown()) {
        found.append({Severity::Warning, "ram-unchecked", Field::Hardware,
                      Tr::tr("Slurm does not count the RAM of %1, so it is unchecked.").arg(fit.name()),
                      Tr::tr("On such a node, free -h shows it.")});
    }
    if (fit.least.localDisk && !ceilings.storage) {
        found.append({Severity::Note, "storage-unchecked", Field::Storage,
                      Tr::tr("The size of the local disk on %1 is unknown, so it is unchecked.").arg(fit.name()),
                      Tr::tr("The script stops at once if there is too little.")});
    }
    if (fit.demand.needsLocalSsd && fit.target.tier.localDisk->kind == DiskKind::Unknown) {
        found.append({Severity::Warning, "ssd-unchecked", Field::Storage,
                      Tr::tr("Whether the local disk of %1 is an SSD is unchecked.").arg(fit.name()),
                      Tr::tr("Ask the cluster's staff: neither a folder's name nor a device's proves it.")});
    }
    if (*fit.least.cpusPerTask > sizing.demand.coresPerTask) {
        found.append({Severity::Note, "cores-for-ram", Field::Hardware,
                      Tr::tr("RAM comes with the cores here, %1 with each, so the job takes more than it uses.")
                          .arg(displayText(*fit.target.limits.ramPerCore)),
                      Tr::tr("Less RAM would need fewer.")});
    }
}

bool isSizeInDoubt(const NodeTier& tier) {
    return tier.gpus && tier.gpus->isSizeInDoubt();
}

} // namespace

void addWaysOut(Sizing& sizing, const Plan& plan, const Cluster& cluster) {
    const TierFit& fit = *sizing.chosenFit();
    const QList<Obstacle> obstacles = fit.obstacles();
    const bool isPinned = cluster.findTier(plan.tier) != nullptr;
    QStringList offered;
    bool isFirst = true;
    for (Diagnostic& error : sizing.diagnostics) {
        if (!std::ranges::contains(obstacles, error.code, &Obstacle::code))
            continue;
        if (isFirst && !isPinned && !fit.holdsButForTime())
            error.message.prepend(Tr::tr("No tier holds this job. The nearest is %1.").arg(fit.name()) + ' ');
        if (error.resource == Resource::Vram && std::ranges::any_of(cluster.tiers, isSizeInDoubt))
            error.remedy.prepend(
                Tr::tr("Slurm does not tell the size of some cards: if you know it, give it on step 1.") + ' ');
        if (isFirst && isPinned && sizing.recommended)
            error.fixes.append({Tr::tr("Use %1").arg(sizing.tiers.at(*sizing.recommended).name()), {change::Tier{}}});
        isFirst = false;
        // Several limits on time share their ways out, which are offered once.
        if (const QString topic = error.resource ? idOf(*error.resource) : error.code; !offered.contains(topic)) {
            addFixes(error, sizing, cluster);
            offered << topic;
        }
    }
}

Diagnostics hardwareAdvice(const Sizing& sizing, const Plan& plan, const Cluster& cluster) {
    Diagnostics found;
    if (!plan.tier.isEmpty() && cluster.findTier(plan.tier) == nullptr) {
        found.append({Severity::Error,
                      "unknown-tier",
                      Field::Hardware,
                      Tr::tr("%1 has no tier called “%2”.").arg(cluster.title, plan.tier),
                      Tr::tr("Choose from: %1.").arg(cluster.tierNames().join(", ")),
                      {{Tr::tr("Use the recommended tier"), {change::Tier{}}}}});
    }
    const TierFit& fit = *sizing.chosenFit();
    if (!fit.holdsButForTime())
        return found;
    const bool usesGpu = sizing.demand.gpusPerNode > 0;
    checkBuilds(found, fit.target.tier, plan, usesGpu);
    if (fit.target.partition.preemptible) {
        found.append(
            {Severity::Warning, "preemptible", Field::Hardware,
             Tr::tr("In %1, a running job can be stopped to make room for another.").arg(fit.target.partition.id),
             Tr::tr("Have the program save checkpoints, or choose another tier.")});
    }
    if (usesGpu) {
        checkCuda(found, sizing, plan);
        offerUnifiedMemory(found, sizing);
    }
    checkCompromises(found, sizing);
    noteUnchecked(found, sizing);
    return found;
}

} // namespace jobfit
