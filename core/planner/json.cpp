#include "core/planner/json.h"

#include "core/sizing/summary.h"

#include <QJsonArray>

namespace jobfit {
namespace {

QJsonValue json(int count) {
    return count;
}

QJsonValue json(Cores cores) {
    return cores / core;
}

QJsonValue json(Bytes size) {
    return size.count();
}

QJsonValue json(Duration time) {
    return time / second;
}

QJsonValue json(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

template <class Value>
QJsonValue json(const std::optional<Value>& value) {
    return value ? json(*value) : QJsonValue();
}

template <class Item, class Convert>
QJsonArray arrayOf(const QList<Item>& items, Convert convert) {
    QJsonArray array;
    for (const Item& item : items)
        array << convert(item);
    return array;
}

QString usageKey(Resource resource) {
    constexpr std::array keys{"cpu_cores", "vram_bytes", "ram_bytes", "storage_bytes", "elapsed_seconds"};
    return keys.at(std::to_underlying(resource));
}

/// The peaks or the needs as a usage, which states RAM for one node.
template <class Pick>
Usage usageOf(const Sizing& sizing, Pick pick) {
    Usage usage;
    forEachResource(
        [&](Resource, auto& figure, const auto& need) {
            figure = need.peak;
            figure.value = pick(need);
        },
        usage.figures, sizing.needs);
    Figure<Bytes>& ram = usage.figures.ram;
    if (ram.value && ram.scope == Scope::Job)
        ram.value = *ram.value * *sizing.request.tasksPerNode / *sizing.request.tasks;
    if (sizing.needs.vram.value || sizing.request.totalGpus() > 0)
        usage.gpus = static_cast<int>(sizing.request.totalGpus());
    return usage;
}

QJsonObject requestJson(const Sizing& sizing) {
    const Request& request = sizing.request;

    return {{"nodes", json(request.nodes)},
            {"tasks", json(request.tasks)},
            {"cpus_per_task", json(request.cpusPerTask)},
            {"gpus", json(request.gpusPerNode)},
            {"gpu_model", json(request.gpuModel)},
            {"ram_bytes", json(request.ram)},
            {"storage_bytes", json(request.storage)},
            {"storage_place", json(sizing.demand.placement.id())},
            {"time_seconds", json(request.time)},
            {"segments", request.segments},
            {"array_size", request.arraySize},
            {"tier", json(request.tier)},
            {"partition", json(request.partition)}};
}

QJsonObject estimateJson(const Sizing& sizing) {
    QJsonObject estimate;
    for (auto entry = sizing.estimate.values.begin(); entry != sizing.estimate.values.end(); ++entry)
        estimate[entry.key()] = entry.value();
    QJsonObject reasons;
    for (const Resource resource : allResources) {
        if (const std::optional<EstimateSummary> summary = summarizeEstimate(sizing, resource))
            reasons[idOf(resource)] = summary->reason;
    }
    if (!reasons.isEmpty())
        estimate["reasons"] = reasons;
    if (const std::optional<GpuMemory>& memory = sizing.estimate.gpuMemory) {
        QJsonObject parts;
        for (const MemoryPart part : allMemoryParts)
            parts[idOf(part)] = json((*memory)[part]);
        estimate["vram_parts"] = parts;
    }
    return estimate;
}

QJsonObject fitJson(const TierFit& fit) {
    QStringList reasons;
    for (const Obstacle& obstacle : fit.obstacles())
        reasons << obstacle.limitedBy;
    reasons.removeDuplicates();
    return {{"name", fit.name()}, {"fits", fit.fits()}, {"limited_by", QJsonArray::fromStringList(reasons)}};
}

QJsonObject diagnosticJson(const Diagnostic& found) {
    return {{"severity", idOf(found.severity)},
            {"code", found.code},
            {"field", idOf(found.field)},
            {"message", found.message},
            {"remedy", found.remedy},
            {"line", json(found.line)},
            {"fixes", arrayOf(found.fixes, [](const Fix& fix) { return fix.label; })}};
}

QJsonObject tierJson(const NodeTier& tier) {
    const std::optional<TierGpus>& gpus = tier.gpus;
    return {{"name", tier.name},
            {"nodes", tier.nodes},
            {"cores", tier.cores},
            {"ram_mib", tier.ram.count() / mebibyte.count()},
            {"gpus", gpus ? gpus->perNode : 0},
            {"gpu_type", gpus ? json(gpus->type) : QJsonValue()},
            {"gpu_model", gpus ? json(gpus->model.name) : QJsonValue()},
            {"vram_bytes", gpus ? json(gpus->model.memory) : QJsonValue()},
            {"local_disk_bytes", tier.localDisk ? json(tier.localDisk->size) : QJsonValue()}};
}

} // namespace

QJsonObject usageJson(const Usage& usage) {
    QJsonObject object;
    QJsonArray lowerBounds;
    forEachResource(
        [&](Resource resource, const auto& figure) {
            if (figure.value)
                object[usageKey(resource)] = json(figure.value);
            if (figure.value && figure.kind == FigureKind::LowerBound)
                lowerBounds << usageKey(resource);
        },
        usage.figures);
    if (usage.gpus)
        object["gpus"] = *usage.gpus;
    object["lower_bounds"] = lowerBounds;
    return object;
}

QJsonArray diagnosticsJson(const Diagnostics& diagnostics) {
    return arrayOf(diagnostics, diagnosticJson);
}

QJsonObject planJson(const Planner& planner) {
    const Diagnostics diagnostics = planner.diagnostics();
    const Sizing& sizing = planner.sizing();
    return {{"peak", usageJson(usageOf(sizing, [](const auto& need) { return need.peak.value; }))},
            {"need", usageJson(usageOf(sizing, [](const auto& need) { return need.value; }))},
            {"request", requestJson(sizing)},
            {"tiers", arrayOf(sizing.tiers, fitJson)},
            {"estimate", estimateJson(sizing)},
            {"diagnostics", diagnosticsJson(diagnostics)},
            {"script", json(hasError(diagnostics) ? QString() : planner.script())}};
}

QJsonObject clusterJson(const Cluster& cluster) {
    return {{"id", cluster.id},
            {"title", cluster.title},
            {"notes", QJsonArray::fromStringList(cluster.notes + cluster.changes)},
            {"checked", json(cluster.checked.toString(Qt::ISODate))},
            {"tiers", arrayOf(cluster.tiers, tierJson)}};
}

} // namespace jobfit
