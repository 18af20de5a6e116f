#include "core/sizing/sizing.h"

#include "core/sizing/evidence_advice.h"
#include "core/sizing/hardware_advice.h"
#include "core/sizing/job_advice.h"
#include "core/sizing/peak_advice.h"
#include "core/sizing/preference.h"
#include "core/sizing/request_check.h"

namespace jobfit {
namespace {

template <class Accepts>
std::optional<qsizetype> firstTier(const QList<TierFit>& tiers, Accepts accepts) {
    const auto found = std::ranges::find_if(tiers, accepts);
    return found == tiers.end() ? std::nullopt : std::optional(found - tiers.begin());
}

void chooseTier(Sizing& sizing, const Plan& plan, const Cluster& cluster) {
    const Estimate& estimate = sizing.estimate;
    const bool timeFollowsCard =
        estimate.gpuWork || !plan.typedRun.gpu.isEmpty() ||
        std::ranges::any_of(plan.evidence, [](const Usage& usage) { return !usage.run.gpu.isEmpty(); });
    sizing.tiers.reserve(cluster.tiers.size());
    for (const NodeTier* tier : tiersByPreference(cluster, sizing.demand, plan)) {
        const Needs needs = timeFollowsCard && tier->gpus ? needsOf(plan, estimate, &tier->gpus->model) : sizing.needs;
        sizing.tiers << fitTier(cluster, *tier, needs, demandOf(needs, estimate, sizing.demand.placement), plan);
    }
    sizing.nearest =
        std::ranges::min_element(std::as_const(sizing.tiers), &TierFit::isNearerThan) - sizing.tiers.cbegin();
    if (sizing.tiers.at(sizing.nearest).fits())
        sizing.recommended = sizing.nearest;
    const auto isNamed = [&](const TierFit& fit) { return fit.name().compare(plan.tier, Qt::CaseInsensitive) == 0; };
    sizing.chosen = firstTier(sizing.tiers, isNamed).value_or(sizing.nearest);
}

/// The one account of the user's that can run the job, where their default cannot.
QString onlyAccount(const Request& request, const Target& target, const Cluster& cluster) {
    const AccountRule& rule = cluster.accountRule(request.totalGpus() > 0);
    QStringList possible = target.partition.accounts.isEmpty() ? cluster.accounts : target.partition.accounts;
    possible.removeIf([&](const QString& account) { return rule.required && !rule.hasForm(account); });
    const bool isKnown = possible.size() == 1 && cluster.accounts.contains(possible.first());
    return isKnown && (rule.required || possible.first() != cluster.defaultAccount) ? possible.first() : QString();
}

void nameHardware(Request& request, const Target& target, const Placement& placement) {
    const NodeTier& tier = target.tier;
    request.tier = tier.name;
    if (tier.gpus && request.gpusPerNode > 0) {
        request.gpuModel = tier.gpus->model.name;
        request.vram = tier.gpus->memory();
        request.gpuType = tier.gpus->type;
    }
    if (request.partition.isEmpty() && !target.partition.automatic)
        request.partition = target.partition.name;
    if (request.qos.isEmpty())
        request.qos = target.partition.qos;
    request.constraints << tier.constraint;
    if (placement.place)
        request.constraints << placement.place->constraint;
    if (placement.localDisk && tier.localDisk)
        request.constraints << tier.localDisk->constraint;
    request.constraints.removeAll(QString());
}

Request addressed(Request request, const JobDetails& job) {
    request.account = job.account.trimmed();
    request.partition = job.partition.trimmed();
    request.qos = job.qos.trimmed();
    return request;
}

void sizeOnCluster(Sizing& sizing, const Plan& plan, const Cluster& cluster) {
    chooseTier(sizing, plan, cluster);
    const TierFit& fit = *sizing.chosenFit();
    sizing.needs = fit.needs;
    sizing.demand = fit.demand;
    if (fit.holdsGuess())
        sizing.needs.time.value = fit.least.time;
    Request least = addressed(fit.least, plan.job);
    sizing.request = roundedRequest(least, sizing.demand, fit.holdsButForTime() ? &fit.target : nullptr);
    if (fit.holdsButForTime() || cluster.findTier(plan.tier) != nullptr)
        nameHardware(sizing.request, fit.target, sizing.demand.placement);

    if (sizing.request.account.isEmpty())
        least.account = sizing.request.account = onlyAccount(least, fit.target, cluster);

    Diagnostics& found = sizing.diagnostics;
    std::ranges::transform(fit.mismatches, std::back_inserter(found), diagnosticFor);
    if (fit.isRightKind) {
        const bool usesAllGpus =
            sizing.demand.shape.usesAllGpus || sizing.demand.shape.sharded || least.tasksPerNode >= least.gpusPerNode;
        // A job that does not fit is told how far its need is over, not its rounded request.
        found << checkRequest(fit.fits() ? sizing.request : least, cluster, fit.target, {usesAllGpus});
    }
    if (!fit.holdsButForTime())
        found.removeIf([](const Diagnostic& one) { return one.code == "gpu-share"; });
    addWaysOut(sizing, plan, cluster);
    found << hardwareAdvice(sizing, plan, cluster) << checkPlacement(sizing.demand.placement, plan, cluster);
    if (!plan.script.isOpened())
        found << jobAdvice(sizing, plan, cluster);
}

/// Where Slurm kills by more than the true RAM, that count is the one to ask for.
Plan asAccounted(Plan plan, const Cluster* cluster) {
    for (Usage& usage : plan.evidence) {
        const bool isEnforced = usage.summedRamIsEnforced || (cluster != nullptr && cluster->enforcesSummedRam);
        if (isEnforced && usage.summedRam > usage.figures.ram.value) {
            usage.figures.ram.value = usage.summedRam;
            usage.doubts |= Doubt::SummedRam;
        }
    }
    return plan;
}

} // namespace

Sizing size(const Plan& given, const Recipe& recipe, const Cluster* cluster, const Amounts& asked) {
    const Plan plan = asAccounted(given, cluster);
    Sizing sizing;
    sizing.estimate = estimate(recipe, plan);
    sizing.estimate.asked = asked;
    sizing.needs = needsOf(plan, sizing.estimate);
    const Placement placement =
        cluster != nullptr ? placeStorage(plan, sizing.needs, sizing.estimate, *cluster) : Placement();
    sizing.demand = demandOf(sizing.needs, sizing.estimate, placement);
    if (cluster != nullptr && !cluster->tiers.isEmpty())
        sizeOnCluster(sizing, plan, *cluster);
    else
        sizing.request = roundedRequest(leastRequest(sizing.demand, nullptr), sizing.demand, nullptr);
    sizing.diagnostics =
        sizing.estimate.diagnostics + evidenceAdvice(sizing, plan) + peakAdvice(sizing, plan) + sizing.diagnostics;
    sortBySeverity(sizing.diagnostics);
    return sizing;
}

} // namespace jobfit
