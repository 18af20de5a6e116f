#include "tests/support/plans.h"

#include "core/base/lookup.h"
#include "core/plan/plan_file.h"
#include "core/script/script.h"

#include <QFile>

#include <map>

namespace jobfit::testing {
namespace {

template <class Value>
Value orDie(Result<Value> result) {
    if (!result)
        qFatal("%s", qPrintable(result.error().toString()));
    if constexpr (!std::is_void_v<Value>)
        return *result;
}

} // namespace

const Cluster& clusterNamed(const QString& id) {
    static std::map<QString, Cluster> clusters;
    if (!clusters.contains(id)) {
        const QString path = testPath("data/clusters/" + id + ".toml");
        clusters[id] = orDie(findCluster(QFile::exists(path) ? path : id));
    }
    return clusters[id];
}

Plan planFrom(const QString& toml) {
    Plan plan = orDie(parsePlan("plan_format = 1\n" + QString(toml).replace("; ", "\n"), "test"));
    if (!toml.contains("command"))
        plan.job.command = "./program";
    if (!toml.contains("account"))
        plan.job.account = "sandbox";
    return plan;
}

Plan planWith(const QString& peaks, const QString& more) {
    Plan plan = planFrom(more);
    const QStringList words = peaks.split(' ');
    for (const Resource resource : allResources) {
        if (const QString& word = words.at(std::to_underlying(resource)); word != "-")
            orDie(setPeak(plan.typed, resource, word, BareNumber::Refused));
    }
    return plan;
}

std::unique_ptr<Planner> plannerFor(const QString& clusterId, const QString& workload, const QString& settings) {
    Plan plan = planFrom({});
    plan.clusterId = clusterId;
    plan.workload = workload;
    for (const QString& setting : settings.split(' ', Qt::SkipEmptyParts))
        plan.settings[setting.section('=', 0, 0)] = setting.section('=', 1);
    auto planner = std::make_unique<Planner>();
    orDie(planner->setPlan(plan));
    return planner;
}

Sizing sizeOn(const QString& clusterId, const Plan& plan) {
    static std::map<QString, Recipe> recipes;
    if (!recipes.contains(plan.workload))
        recipes[plan.workload] = orDie(installedRecipe(plan.workload));
    return size(plan, recipes[plan.workload], &clusterNamed(clusterId));
}

QString scriptOn(const QString& clusterId, const Plan& plan) {
    const Sizing sizing = sizeOn(clusterId, plan);
    return sizing.isReady() ? writeScript(plan, sizing, clusterNamed(clusterId)) : QString();
}

QStringList directivesOf(const QString& script) {
    const QString prefix = "#SBATCH ";
    QStringList options;
    for (const QString& line : script.split('\n')) {
        if (line.startsWith(prefix))
            options << line.mid(prefix.size());
    }
    return options;
}

QStringList codesOf(const Diagnostics& diagnostics, std::optional<Severity> severity) {
    QStringList codes;
    for (const Diagnostic& found : diagnostics) {
        if (!severity || found.severity == severity)
            codes << found.code;
    }
    return codes;
}

Diagnostic diagnosticOf(const Sizing& sizing, const QString& code) {
    const Diagnostic* found = findBy(sizing.diagnostics, &Diagnostic::code, code);
    return found != nullptr ? *found : Diagnostic();
}

} // namespace jobfit::testing
