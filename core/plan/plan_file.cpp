#include "core/plan/plan_file.h"

#include "core/base/quantity_parser.h"
#include "core/base/toml_reader.h"
#include "core/base/toml_writer.h"
#include "core/base/translation.h"

namespace jobfit {
namespace {

constexpr int planFormat = 1;
constexpr const char* formatKey = "plan_format";

const char* keyOf(Resource resource) {
    return idsOf(resource).at(std::to_underlying(resource));
}

void describePeak(TomlWriter& file, Amounts& peaks, Resource resource) {
    visitResource(resource, [&](const auto& peak) { file.field(keyOf(resource), peak); }, peaks);
}

void describePeak(TomlReader& file, Amounts& peaks, Resource resource) {
    QString text;
    file.field(keyOf(resource), text);
    if (const Result<void> set = setPeak(peaks, resource, text, BareNumber::Refused); !set)
        file.fail(keyOf(resource), set.error().message);
}

void describeDoubts(TomlWriter& file, Doubts& doubts) {
    file.field("doubts", doubtIds(doubts));
}

void describeDoubts(TomlReader& file, Doubts& doubts) {
    QStringList ids;
    file.field("doubts", ids);
    for (const QString& id : std::as_const(ids)) {
        if (const std::optional<Doubt> doubt = doubtFromId(id))
            doubts |= *doubt;
        else
            file.failChoice("doubts", doubtIds(~Doubts()));
    }
}

void describeHistory(TomlWriter& file, History& history) {
    QStringList shares;
    for (const Percent share : std::as_const(history))
        shares << QString::number(share.count());
    file.field("history", shares.join(' '));
}

void describeHistory(TomlReader& file, History& history) {
    QString text;
    file.field("history", text);
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        const Result<int> share = parseCount(word, 0, 100);
        if (!share)
            return file.fail("history", share.error().message);
        history << Percent(*share);
    }
}

// Each `describe` names its keys once, for a TomlReader and a TomlWriter alike.

template <class File>
void describe(File& file, RunSize& size) {
    file.field("samples", size.samples, Range{1, mostSamples});
    file.field("epochs", size.epochs, Range{1, mostSamples});
    file.field("batch", size.batch, Range{1, mostSamples});
}

template <class File>
void describe(File& file, Run& run) {
    file.field("outcome", run.outcome);
    describe(file, run.size);
    file.field("smaller_batch", run.smallerBatch);
    file.field("storage_grows", run.storageGrows);
    file.field("gpu", run.gpu);
}

template <class File>
void describe(File& file, Usage& usage) {
    file.field("origin", usage.origin);
    file.field("part", usage.part);
    file.field("picked", usage.picked);
    file.field("has_state", usage.hasState);
    file.field("runs", usage.runs, Range{1, mostRuns});
    file.field("gpus", usage.gpus, Range{0, mostTasks});
    file.field("nodes", usage.nodes, Range{1, mostNodes});
    file.field("tasks", usage.tasks, Range{1, mostTasks});
    file.field("ram_limit", usage.ramLimit);
    file.field("summed_ram", usage.summedRam);
    file.field("summed_ram_is_enforced", usage.summedRamIsEnforced);
    describeDoubts(file, usage.doubts);
    describe(file, usage.run);
    forEachResource(
        [&](Resource resource, auto& figure, auto& least) {
            if (std::is_same_v<File, TomlWriter> && !figure.value)
                return;
            file.table(keyOf(resource), [&](File& section) {
                section.field("value", figure.value);
                section.field("source", figure.source);
                section.field("scope", figure.scope);
                section.field("kind", figure.kind);
                section.field("ran_out", figure.ranOut);
                section.field("least", least);
                describeHistory(section, usage.history[resource]);
            });
        },
        usage.figures, usage.least);
}

template <class File>
void describe(File& file, Headroom& headroom) {
    file.field("usual", headroom.usual);
    for (const Resource resource : allResources)
        file.field(keyOf(resource), headroom.own[resource]);
}

template <class File>
void describe(File& file, StorageItems& items) {
    for (const auto& [id, item] : storageItemIds)
        file.field(id, items.*item);
    file.field("checkpoints_kept", items.checkpointsKept, Range{1, mostTasks});
}

template <class File>
void describe(File& file, JobShape& shape) {
    file.field("tasks", shape.tasks, Range{1, mostTasks});
    file.field("threads", shape.threads, Range{1, mostTasks});
    file.field("nodes", shape.nodes, Range{1, mostNodes});
    file.field("gpus", shape.gpus, Range{0, mostGpusPerNode});
    file.field("uses_all_gpus", shape.usesAllGpus);
    file.field("sharded", shape.sharded);
    file.field("array_size", shape.arraySize, Range{1, mostTasks});
    file.field("array_start", shape.arrayStart, Range{0, mostTasks});
    file.field("array_throttle", shape.arrayThrottle, Range{1, mostTasks});
    file.field("segments", shape.segments);
    file.field("trial", shape.trial);
}

template <class File>
void describe(File& file, JobDetails& job) {
    file.field("name", job.name);
    file.field("account", job.account);
    file.field("partition", job.partition);
    file.field("qos", job.qos);
    file.field("mail", job.mail);
    file.field("modules", job.modules);
    file.field("environment", job.environment);
    file.field("environment_name", job.environmentName);
    file.field("setup", job.setup);
    file.field("command", job.command);
    file.field("torchrun", job.torchrun);
    file.field("work_folder", job.workFolder);
    file.field("input_folder", job.inputFolder);
    file.field("result_folder", job.resultFolder);
    file.field("list_file", job.listFile);
    file.field("cache_folder", job.cacheFolder);
    file.field("records_peaks", job.recordsPeaks);
    file.field("recorder", job.recorder);
}

template <class File>
void describe(File& file, Plan& plan) {
    const auto section = [&](const char* key, auto& part) {
        file.table(key, [&](File& table) { describe(table, part); });
    };
    file.field("cluster", plan.clusterId);
    file.field("cluster_profile", plan.clusterProfile);
    file.field("workload", plan.workload);
    file.field("edited_script", plan.script.text);
    file.field("edited_from", plan.script.base);
    file.field("opened_script", plan.script.original);
    file.field("settings", plan.settings);
    file.table("peaks", [&](File& table) {
        for (const Resource resource : allResources)
            describePeak(table, plan.typed, resource);
        describe(table, plan.typedRun);
    });
    section("full_run", plan.fullRun);
    section("storage", plan.storageItems);
    section("headroom", plan.headroom);
    section("shape", plan.shape);
    file.table("hardware", [&](File& table) {
        table.field("tier", plan.tier);
        table.field("storage_place", plan.storagePlace);
        table.field("allow_amd", plan.allowAmd);
        table.field("allow_arm", plan.allowArm);
    });
    section("job", plan.job);
    file.tables("evidence", plan.evidence, [](File& table, Usage& usage) { describe(table, usage); });
}

} // namespace

Result<Plan> parsePlan(const QString& text, const QString& file) {
    return TomlReader::parse(text, file).and_then([&](TomlReader in) -> Result<Plan> {
        if (!in.has(formatKey))
            return failure({Tr::tr("This is not a jobfit plan: it has no line “%1 = 1”.").arg(formatKey), file});
        Plan plan;
        return in.checkFormat(formatKey, planFormat)
            .and_then([&] {
                describe(in, plan);
                return in.finish();
            })
            .transform([&] { return plan; });
    });
}

QString planText(Plan plan) {
    TomlWriter out;
    out.field(formatKey, planFormat);
    describe(out, plan);
    return out.text();
}

} // namespace jobfit
