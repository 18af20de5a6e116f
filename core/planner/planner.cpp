#include "core/planner/planner.h"

#include "core/base/quantity_parser.h"
#include "core/base/text_file.h"
#include "core/cluster/profile.h"
#include "core/evidence/combining.h"
#include "core/evidence/reading.h"
#include "core/plan/plan_file.h"
#include "core/planner/what_if.h"
#include "core/script/script.h"
#include "core/script/worksheet.h"

#include <QFileInfo>

namespace jobfit {
namespace {

Result<std::optional<Cluster>> clusterOf(const Plan& plan) {
    const auto present = [](const Cluster& cluster) { return std::optional(cluster); };
    if (!plan.clusterProfile.isEmpty())
        return parseProfile(plan.clusterProfile, plan.clusterId + ".toml").map(present);
    if (plan.clusterId.isEmpty())
        return std::nullopt;
    return installedCluster(plan.clusterId).map(present);
}

/// Every workload takes the settings `gpus` and `inputs`, which are other names for parts of the job's shape.
Result<void> takeShapeSettings(Plan& plan) {
    const auto take = [&](const char* id, int least, int most, auto& target) -> Result<void> {
        if (!plan.settings.contains(id))
            return {};
        return parseLargeCount(plan.settings.take(id), least, most)
            .map([&](qint64 count) { target = static_cast<int>(count); })
            .map_error([&](const Error& error) {
                return Error{error.message, {}, 0, id};
            });
    };
    // As a setting, the count describes the work, which therefore uses them all.
    plan.shape.usesAllGpus = plan.shape.usesAllGpus || (plan.settings.contains("gpus") && plan.settings["gpus"] != "1");
    return take("gpus", 0, mostGpusPerNode, plan.shape.gpus).and_then([&] {
        return take("inputs", 1, mostTasks, plan.shape.arraySize);
    });
}

} // namespace

FileKind kindOfFile(const QString& path) {
    const QString text = readTextFile(path).value_or(QString());
    if (looksLikeProfile(text))
        return FileKind::Profile;
    return path.endsWith(".toml", Qt::CaseInsensitive) || text.contains("plan_format") ? FileKind::Plan
                                                                                       : FileKind::Evidence;
}

bool namesClusterFile(const QString& idOrFile) {
    return idOrFile.contains('/') || idOrFile.endsWith(".toml", Qt::CaseInsensitive) ||
           (QFileInfo(idOrFile).isFile() && !dataFiles("clusters").contains(idOrFile.toLower()));
}

Result<Cluster> findCluster(const QString& idOrFile) {
    return namesClusterFile(idOrFile) ? readProfile(idOrFile) : installedCluster(idOrFile);
}

Planner::Planner(QObject* parent) : QObject(parent), m_recipe(defaultRecipe()) {
    adopt(Plan());
}

QString Planner::script() const {
    return m_sizing.isReady() ? writeScript(m_plan, m_sizing, *m_cluster) : QString();
}

QString Planner::worksheet() const {
    return writeWorksheet(m_plan, m_sizing, cluster());
}

void Planner::adopt(Plan plan) {
    m_plan = std::move(plan);
    m_sizing = size(m_plan, m_recipe, cluster());
    if (const std::optional<Diagnostic> offer =
            m_cluster ? whatIfs(m_plan, m_recipe, *m_cluster, m_sizing) : std::nullopt) {
        // First among the notes, which come last.
        const auto firstNote =
            std::ranges::find(std::as_const(m_sizing.diagnostics), Severity::Note, &Diagnostic::severity);
        m_sizing.diagnostics.insert(firstNote, *offer);
    }
    emit changed();
}

Result<void> Planner::setPlan(Plan plan) {
    const bool isSameCluster = plan.clusterId == m_plan.clusterId && plan.clusterProfile == m_plan.clusterProfile;
    const Result<std::optional<Cluster>> cluster = isSameCluster ? m_cluster : clusterOf(plan);
    if (!cluster)
        return failure(cluster.error());
    const Result<Recipe> recipe = plan.workload == m_recipe.id ? m_recipe : installedRecipe(plan.workload);
    if (!recipe)
        return failure(recipe.error());
    return takeShapeSettings(plan)
        .and_then([&] { return recipe->normalized(plan.settings); })
        .map([&](const Settings& settings) {
            plan.settings = settings;
            m_earlierAnswers.clear();
            m_cluster = *cluster;
            m_recipe = *recipe;
            adopt(plan);
        });
}

void Planner::apply(const Fix& fix) {
    edit([&](Plan& plan) { applyFix(plan, fix); });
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
    return findCluster(idOrFile).map([&](const Cluster& cluster) { useCluster(cluster, !namesClusterFile(idOrFile)); });
}

Result<void> Planner::chooseWorkload(const QString& id) {
    return installedRecipe(id).map([&](const Recipe& recipe) {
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
    return jobfit::addEvidence(plan.evidence, usages).and_then([&] { return requireFigures(plan.evidence); }).map([&] {
        adopt(plan);
    });
}

Result<void> Planner::openPlan(const QString& path) {
    return readTextFile(path)
        .and_then([&](const QString& text) { return parsePlan(text, path); })
        .and_then([&](const Plan& plan) {
            return setPlan(plan).map_error([&](const Error& error) { return Error{error.toString(), path}; });
        });
}

Result<void> Planner::openExample() {
    return openPlan(":/jobfit/examples/image-training.toml");
}

} // namespace jobfit
