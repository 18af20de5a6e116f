#include "core/planner/planner.h"

#include "core/base/lookup.h"
#include "core/base/quantity_parser.h"
#include "core/base/text_file.h"
#include "core/base/translation.h"
#include "core/cluster/profile.h"
#include "core/evidence/combining.h"
#include "core/evidence/reading.h"
#include "core/plan/plan_file.h"
#include "core/planner/kept_script.h"
#include "core/planner/what_if.h"
#include "core/script/script_header.h"
#include "core/script/worksheet.h"
#include "core/slurm/detection.h"

#include <QFileInfo>

namespace jobfit {
namespace {

Result<std::optional<Cluster>> clusterIn(const Plan& plan) {
    const auto present = [](const Cluster& cluster) { return std::optional(cluster); };
    if (!plan.clusterProfile.isEmpty())
        return parseProfile(plan.clusterProfile, plan.clusterId + ".toml").transform(present);
    if (plan.clusterId.isEmpty())
        return std::nullopt;
    return installedCluster(plan.clusterId).transform(present);
}

/// Every workload takes the settings `gpus` and `inputs`, which are other names for parts of the job's shape.
Result<void> takeShapeSettings(Plan& plan) {
    const auto take = [&](const char* id, int least, int most, auto& target) -> Result<void> {
        if (!plan.settings.contains(id))
            return {};
        return parseLargeCount(plan.settings.take(id), least, most)
            .transform([&](qint64 count) { target = static_cast<int>(count); })
            .transform_error([&](const Error& error) { return Error{error.message, {}, 0, id}; });
    };
    // As a setting, the count describes the work, which therefore uses them all.
    plan.shape.usesAllGpus = plan.shape.usesAllGpus || (plan.settings.contains("gpus") && plan.settings["gpus"] != "1");
    return take("gpus", 0, mostGpusPerNode, plan.shape.gpus).and_then([&] {
        return take("inputs", 1, mostTasks, plan.shape.arraySize);
    });
}

} // namespace

Planner::Planner(QObject* parent) : QObject(parent), m_recipe(defaultRecipe()) {
    adopt(Plan());
}

QString Planner::script() const {
    return PlannedScript{m_plan, m_sizing, cluster()}.text();
}

Diagnostics Planner::diagnostics() const {
    if (!m_plan.script.isKept())
        return m_sizing.diagnostics;
    Diagnostics found = checkScript(script(), checkContext());
    if (const std::optional<Diagnostic> pending = PlannedScript{m_plan, m_sizing, cluster()}.pendingChanges())
        found.prepend(*pending);
    // The check has the last word on the commands, and on all that an opened script asks for.
    const QStringList codes = listOf(found, &Diagnostic::code);
    for (const Diagnostic& planned : m_sizing.diagnostics) {
        const bool isAboutRequest =
            planned.field == Field::Job || planned.code.startsWith(u"unknown-") || planned.field == Field::Storage;
        const bool applies =
            m_plan.script.isOpened()
                ? planned.code.endsWith(u"-mismatch") || planned.code == u"vram-capacity" ||
                      planned.code == u"lower-bound" || planned.code == u"guess"
                : !isAboutRequest || planned.severity == Severity::Error || planned.field == Field::Storage;
        if (applies && !codes.contains(planned.code))
            found << planned;
    }
    sortBySeverity(found);
    return found;
}

std::optional<Fix> Planner::certainFixes() const {
    const QString before = script();
    const QString after = m_plan.script.isKept() ? withCertainFixes(before, checkContext()) : before;
    if (after == before)
        return std::nullopt;
    return Fix{Tr::tr("Fix all that takes no decision"), {}, {{0, before.size(), after}}};
}

Plan Planner::fixed(const Fix& fix) const {
    Plan plan = fix.edits.isEmpty() ? m_plan : withScript(withEdits(script(), fix.edits));
    applyFix(plan, fix);
    return plan;
}

QString Planner::scriptAfter(const Fix& fix) const {
    const Plan plan = fixed(fix);
    const Sizing sizing = sizeWithScript(plan, m_recipe, cluster());
    return PlannedScript{plan, sizing, cluster()}.text();
}

Plan Planner::withScript(const QString& text) const {
    Plan plan = m_plan;
    // An empty text would mean that there are no edits.
    plan.script.text = text.isEmpty() ? "\n" : text;
    if (plan.script.isOpened()) {
        takeFromScript(plan);
        const Sizing sizing = sizeWithScript(plan, m_recipe, cluster());
        plan.script.base = PlannedScript{plan, sizing, cluster()}.base();
        return plan;
    }
    const PlannedScript now{m_plan, m_sizing, cluster()};
    plan.script.base = now.base();
    if (m_sizing.isReady() && text == now.written())
        plan.script = {};
    return plan;
}

void Planner::editScript(const QString& text) {
    if (text != script())
        adopt(withScript(text));
}

QString Planner::probe(qsizetype tier) const {
    if (!m_sizing.tiers.at(tier).fits())
        return {};
    Plan plan = m_plan;
    plan.tier = m_sizing.tiers.at(tier).name();
    QStringList lines = scriptHeader(plan, sizeWithScript(plan, m_recipe, cluster()), *m_cluster);
    lines.removeIf([](const QString& line) { return line.startsWith(u"# "); });
    return lines.join('\n') + "\ntrue\n";
}

QString Planner::worksheet() const {
    return writeWorksheet(m_plan, m_sizing, cluster()) + writeChart(m_plan, m_sizing);
}

void Planner::adopt(Plan plan) {
    m_plan = std::move(plan);
    m_sizing = sizeWithScript(m_plan, m_recipe, cluster());
    if (const std::optional<Diagnostic> offer =
            m_cluster ? whatIfs(m_plan, m_recipe, *m_cluster, m_sizing) : std::nullopt) {
        // First among the notes, which come last.
        const auto firstNote =
            std::ranges::find(std::as_const(m_sizing.diagnostics), Severity::Note, &Diagnostic::severity);
        m_sizing.diagnostics.insert(firstNote, *offer);
    }
    emit changed();
}

void Planner::copyFrom(const Planner& other) {
    m_plan = other.m_plan;
    m_recipe = other.m_recipe;
    m_cluster = other.m_cluster;
    m_sizing = other.m_sizing;
    m_earlierAnswers = other.m_earlierAnswers;
    m_logFolders = other.m_logFolders;
    emit changed();
}

Result<void> Planner::setPlan(Plan plan) {
    const bool isSameCluster = plan.clusterId == m_plan.clusterId && plan.clusterProfile == m_plan.clusterProfile;
    const Result<std::optional<Cluster>> cluster = isSameCluster ? m_cluster : clusterIn(plan);
    if (!cluster)
        return failure(cluster.error());
    const Result<Recipe> recipe = plan.workload == m_recipe.id ? m_recipe : installedRecipe(plan.workload);
    if (!recipe)
        return failure(recipe.error());
    return takeShapeSettings(plan)
        .and_then([&] { return recipe->normalized(plan.settings); })
        .transform([&](const Settings& settings) {
            plan.settings = settings;
            m_earlierAnswers.clear();
            m_cluster = *cluster;
            m_recipe = *recipe;
            adopt(plan);
        });
}

void Planner::apply(const Fix& fix) {
    edit([&](Plan& plan) { plan = fixed(fix); });
}

void Planner::chooseTier(qsizetype index) {
    edit([&](Plan& plan) { plan.tier = index == m_sizing.nearest ? QString() : m_sizing.tiers.at(index).name(); });
}

void Planner::useCluster(std::optional<Cluster> cluster, bool isInstalled) {
    Plan plan = m_plan;
    plan.clusterId = cluster ? cluster->id : QString();
    plan.clusterProfile = isInstalled ? QString() : cluster->profileText;
    if (m_cluster && plan.clusterId != m_plan.clusterId) {
        // These name parts of the old cluster.
        plan.tier.clear();
        plan.storagePlace.clear();
        plan.job.partition.clear();
        plan.job.qos.clear();
    }
    m_cluster = std::move(cluster);
    adopt(plan);
}

Result<void> Planner::chooseCluster(const QString& idOrFile) {
    if (idOrFile.isEmpty()) {
        useCluster(std::nullopt, true);
        return {};
    }
    return findCluster(idOrFile).transform([&](const Cluster& cluster) {
        useCluster(cluster, !namesClusterFile(idOrFile) && idOrFile != slurm::detectId);
    });
}

Result<void> Planner::chooseWorkload(const QString& id) {
    return installedRecipe(id).transform([&](const Recipe& recipe) {
        Plan plan = m_plan;
        // One recipe's batch, model or GPUs are not another's, but are there again if the user comes back to it.
        m_earlierAnswers[plan.workload] = {plan.settings, plan.shape};
        const Answers earlier = m_earlierAnswers.value(recipe.id);
        plan.settings = earlier.settings;
        plan.shape.gpus = earlier.shape.gpus;
        plan.shape.usesAllGpus = earlier.shape.usesAllGpus;
        plan.shape.sharded = earlier.shape.sharded;
        // What the user's software is built for stays true.
        if (m_plan.settings.contains(cudaSetting) && recipe.findSetting(cudaSetting) != nullptr)
            plan.settings[cudaSetting] = m_plan.settings[cudaSetting];
        plan.workload = recipe.id;
        m_recipe = recipe;
        adopt(plan);
    });
}

Result<void> Planner::addEvidence(const QList<Usage>& usages) {
    Plan plan = m_plan;
    return jobfit::addEvidence(plan.evidence, usages)
        .and_then([&] { return requireFigures(plan.evidence); })
        .transform([&] { adopt(plan); });
}

Result<void> Planner::open(const QString& path) {
    return kindOfFile(path) == FileKind::Script ? openScript(path) : openPlan(path);
}

Result<void> Planner::openPlan(const QString& path) {
    // It may carry a profile, and a script three times over.
    constexpr Bytes largestPlan = mebibyte * 8;
    return readTextFile(path, largestPlan)
        .and_then([&](const QString& text) { return parsePlan(text, path); })
        .and_then([&](const Plan& plan) {
            return setPlan(plan).transform_error([&](const Error& error) { return Error{error.toString(), path}; });
        });
}

Result<void> Planner::openScript(const QString& path) {
    return readScriptFile(path).and_then([&](const QString& text) -> Result<void> {
        if (text.isEmpty())
            return failure({Tr::tr("Is empty."), path});
        openScript(text, QFileInfo(path).absolutePath());
        return {};
    });
}

void Planner::openScript(const QString& text, const QString& folder) {
    const Plan last = std::exchange(m_plan, Plan());
    m_plan.clusterId = last.clusterId;
    m_plan.clusterProfile = last.clusterProfile;
    m_plan.script = {text, {}, text};
    m_recipe = defaultRecipe();
    m_earlierAnswers.clear();
    m_logFolders = existingLogFolders(text, folder);
    adopt(withScript(text));
}

bool Planner::isAnothers(const slurm::PastJob& job) const {
    return !job.script.isEmpty() && job.script != script() && job.script != m_plan.script.original;
}

Result<void> Planner::learnFrom(const slurm::PastJob& job) {
    return requireFigures(job.usages).and_then([&] {
        if (isAnothers(job))
            openScript(job.script, job.folder);
        Plan plan = m_plan;
        // One segment says nothing of the whole time.
        const bool keepsTime = m_sizing.request.segments > 1;
        const Usage used = combined(job.usages);
        forEachResource(
            [&](Resource resource, auto& typed, const auto& figure) {
                const bool isBound =
                    figure.kind == FigureKind::LowerBound && resourceAtFault(used.run.outcome) != resource;
                if (figure.value && !isBound && (resource != Resource::Time || !keepsTime))
                    typed.reset();
            },
            plan.typed, used.figures);
        if (plan.job.name.isEmpty() && !plan.script.isOpened())
            plan.job.name = job.name;
        if (used.run.outcome == Outcome::Completed) {
            for (Usage& earlier : plan.evidence)
                earlier.picked = earlier.picked && earlier.run.outcome == Outcome::Completed;
        }
        // A run that ended early is no reason to ask for less than it did.
        QList<Usage> usages = job.usages;
        for (Usage& usage : usages) {
            const bool isUnfinished = usage.run.outcome != Outcome::Completed;
            forEachResource(
                [&](Resource resource, auto& figure, const auto& asked) {
                    if (resource != Resource::Cpu && isUnfinished && resourceAtFault(usage.run.outcome) != resource &&
                        asked > figure.value)
                        figure = {asked, Source::Script, usualScope(resource), FigureKind::Need};
                },
                usage.figures, job.asked);
        }
        return jobfit::addEvidence(plan.evidence, usages).transform([&] { adopt(plan); });
    });
}

Result<void> Planner::openExample() {
    return openPlan(":/jobfit/examples/image-training.toml");
}

} // namespace jobfit
